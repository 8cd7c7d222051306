-- After the prefix of leases' keys, the arguments are rooms.
local lease_prefix = ARGV[1]
local addresses, owners = {}, {}

for index, head in ipairs(redis.call('HMGET', KEYS[1], unpack(ARGV, 2))) do
    local lease = head and head:match('%S+$')
    if lease and addresses[lease] == nil then
        addresses[lease] = redis.call('GET', lease_prefix .. lease)
    end
    if lease and addresses[lease] then
        owners[#owners + 1] = { ARGV[index + 1], addresses[lease] }
    end
end
return owners
