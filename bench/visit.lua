-- Makes wrk ask in turn for a page and send its count, as a browser does.
local requests, sent = {}, 0

function init(paths)
  wrk.headers["User-Agent"] = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"
  requests[1] = wrk.format("GET", paths[1])
  requests[2] = wrk.format("POST", "/api/visit", nil, '{"path":"' .. paths[1] .. '?","referrer":""}')
end

function request()
  sent = sent + 1
  return requests[sent % 2 + 1]
end
