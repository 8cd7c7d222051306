-- After the hash of heads, each change has one key and six arguments.
local heads = KEYS[1]
local made = {}

for index = 1, #KEYS - 1 do
    local chunks_key = KEYS[index + 1]
    local room, fence, position, drops_chunks, next_head, chunk =
        unpack(ARGV, index * 6 - 5, index * 6)

    -- Fences are compared as text: Lua's numbers have too few bits for them.
    local head = redis.call('HGET', heads, room)
    local fits = head and head:match('%S+') == fence
        and redis.call('LLEN', chunks_key) == tonumber(position)
    if fits then
        if drops_chunks == '1' then
            redis.call('DEL', chunks_key)
        end
        if next_head == '' then
            redis.call('HDEL', heads, room)
        elseif next_head ~= head then
            redis.call('HSET', heads, room, next_head)
        end
        if chunk ~= '' then
            redis.call('RPUSH', chunks_key, chunk)
        end
    end
    made[index] = fits and 1 or 0
end
return made
