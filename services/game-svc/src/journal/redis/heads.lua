local fields = redis.call('HGETALL', KEYS[1])
local chunks_prefix = ARGV[1]
local heads = {}

for index = 1, #fields, 2 do
    local room = fields[index]
    -- One that is damaged is listed all the same, so that a node opens it.
    local fence, writer = fields[index + 1]:match('(%S+) (%S+)')
    local writes = tonumber(redis.pcall('LLEN', chunks_prefix .. room)) or 1
    heads[#heads + 1] = { room, fence or '', writer or '', writes }
end
return heads
