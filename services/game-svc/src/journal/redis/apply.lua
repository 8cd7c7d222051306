-- After the hashes of heads and of journals set aside, each change has one key and six arguments.
local heads, set_aside = KEYS[1], KEYS[2]
local made = {}

for index = 1, #KEYS - 2 do
    local chunks_key = KEYS[index + 2]
    -- `name` is the next head, a set-aside journal's id, or the owner after a release.
    -- `text` is a chunk, or that journal's description.
    local room, fence, writes, edit, name, text = unpack(ARGV, index * 6 - 5, index * 6)

    -- Fences are compared as text: Lua's numbers have too few bits for them.
    local head = redis.call('HGET', heads, room)
    local fits = head and head:match('%S+') == fence
        and redis.pcall('LLEN', chunks_key) == tonumber(writes)
    if fits and (edit == 'append' or edit == 'replace') then
        if edit == 'replace' then
            redis.call('DEL', chunks_key)
        end
        if name ~= head then
            redis.call('HSET', heads, room, name)
        end
        if text ~= '' then
            redis.call('RPUSH', chunks_key, text)
        end
    elseif fits and edit == 'release' then
        redis.call('HSET', heads, room, (head:match('%S+ %S+ ') or fence .. ' - ') .. name)
    elseif fits then
        if edit == 'set aside' and writes ~= '0' then
            redis.call('HSET', set_aside, name, text)
            redis.call('RENAME', chunks_key, set_aside .. ':' .. name)
        end
        redis.call('DEL', chunks_key)
        redis.call('HDEL', heads, room)
    end
    made[index] = fits and 1 or 0
end
return made
