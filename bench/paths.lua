-- Makes wrk ask in turn for the paths that it is given.
local requests, sent = {}, 0

function init(paths)
  for at, path in ipairs(paths) do requests[at] = wrk.format(nil, path) end
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end
