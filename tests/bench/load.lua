-- For wrk: sends the requests in a file in turn, and prints a summary as JSON.
-- The file is a series of requests, each after a line with its length.
local requests, sent = {}, 0

function init(args)
  local file = assert(io.open(args[1], "rb"))
  for length in file:lines() do
    requests[#requests + 1] = file:read(tonumber(length))
  end
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end

function done(summary, latency)
  local e = summary.errors
  print(string.format('{"requests":%d,"refused":%d,"lost":%d,"p99":%d}', summary.requests, e.status,
    e.connect + e.read + e.write + e.timeout, latency:percentile(99)))
end
