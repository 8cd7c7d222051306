local heads, lives, chunks_key = unpack(KEYS)
local room, fence, life = unpack(ARGV)

local chunks = redis.call('LRANGE', chunks_key, 0, -1)
local head = redis.call('HGET', heads, room)
local alive_at = false
if head and #chunks > 0 then
    life = head:match(' (.*)')
    alive_at = redis.call('HGET', lives, life)
end
redis.call('HSET', heads, room, fence .. ' ' .. life)
return { chunks, #chunks, alive_at }
