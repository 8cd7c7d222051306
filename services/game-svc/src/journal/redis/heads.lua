local fields = redis.call('HGETALL', KEYS[1])
local chunks_prefix = ARGV[1]
local heads = {}

for index = 1, #fields, 2 do
    local room = fields[index]
    local fence, writer = fields[index + 1]:match('(%S+) (%S+)')
    heads[#heads + 1] = { room, fence, writer, redis.call('LLEN', chunks_prefix .. room) }
end
return heads
