local heads, renewals, chunks_key = unpack(KEYS)
local room, fence, lease, lease_prefix = unpack(ARGV)

local address = redis.call('GET', lease_prefix .. lease)
if not address then
    return false
end
local writer, owner = (redis.call('HGET', heads, room) or ''):match(' (%w+) (%S+)')
local owner_address = owner and redis.call('GET', lease_prefix .. owner)
if owner_address and owner_address ~= address then
    return { owner_address, 0, false }
end

-- A key that is no list becomes a journal with one damaged write, which can be set aside.
if type(redis.pcall('LLEN', chunks_key)) ~= 'number' then
    local damaged = redis.call('DUMP', chunks_key)
    redis.call('DEL', chunks_key)
    redis.call('RPUSH', chunks_key, damaged)
end
local writes = redis.call('LLEN', chunks_key)
redis.call('HSET', heads, room, table.concat({ fence, writer or lease, lease }, ' '))
return { false, writes, writer and writes > 0 and tonumber(redis.call('HGET', renewals, writer)) or false }
