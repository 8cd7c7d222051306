local after, most_chunks, most_bytes = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local chunks = redis.pcall('LRANGE', KEYS[1], after, after + most_chunks - 1)
if chunks.err then
    -- The key is no list, which reads as one damaged write.
    chunks = after == 0 and { '' } or {}
end

local page, bytes = {}, 0
for index, chunk in ipairs(chunks) do
    page[index], bytes = chunk, bytes + #chunk
    if bytes >= most_bytes then
        break
    end
end
return page
