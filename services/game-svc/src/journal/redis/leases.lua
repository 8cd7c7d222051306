local fields = redis.call('HGETALL', KEYS[1])
local lease_prefix = ARGV[1]
local leases = {}

for index = 1, #fields, 2 do
    local lease = fields[index]
    leases[#leases + 1] = { lease, tonumber(fields[index + 1]) or 0, redis.call('GET', lease_prefix .. lease) }
end
return leases
