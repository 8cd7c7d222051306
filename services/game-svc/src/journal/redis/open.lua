local heads, renewals, chunks_key = unpack(KEYS)
local room, fence, lease, lease_prefix = unpack(ARGV)

local address = redis.call('GET', lease_prefix .. lease)
if not address then
    return false
end
local writer, owner = (redis.call('HGET', heads, room) or ''):match(' (%S+) (%S+)')
local owner_address = owner and redis.call('GET', lease_prefix .. owner)
if owner_address and owner_address ~= address then
    return { owner_address, {}, false }
end

local chunks = redis.call('LRANGE', chunks_key, 0, -1)
redis.call('HSET', heads, room, table.concat({ fence, writer or lease, lease }, ' '))
return { false, chunks, writer and #chunks > 0 and redis.call('HGET', renewals, writer) or false }
