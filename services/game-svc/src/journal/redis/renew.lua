local renewals, lease_key = unpack(KEYS)
local lease, address, at, term, is_new = unpack(ARGV)

if is_new == '0' and redis.call('EXISTS', lease_key) == 0 then
    return 0
end
redis.call('HSET', renewals, lease, at)
if term == '0' then
    redis.call('DEL', lease_key)
else
    redis.call('SET', lease_key, address, 'PX', term)
end
return 1
