-- For wrk, with one connection a thread: starts a VAT claim, answers each screen, submits it, and starts again.
local screens = {
  '{"residence": "US"}',
  '{"country": "FR", "exporting": true}',
  '{"name": "Test Traveller", "address": "1 Example Street", "born": "1990-05-17", "passport_number": "X0000001"}',
  '{"arrival": "2026-12-01", "departure": "2026-12-20"}',
  '{"shop": "Example Shop", "number": "00042", "day": "2026-12-05", "total": "600"}',
  '{"another": false}',
  '{"method": "card"}',
  '{"card_digits": "0042"}',
  '{"declared": true}',
}
local token, revision

function request()
  if not token then return wrk.format("POST", "/api/forms/vat/drafts") end
  local answers = screens[revision]
  local body = '{"revision": ' .. revision .. (answers and ', "answers": ' .. answers or "") .. "}"
  return wrk.format("POST", "/api/drafts/" .. token .. (answers and "/next" or "/submit"), nil, body)
end

function response(_, _, body)
  token = not body:find('"kind":"finished"') and body:match('"token":"(%x+)"')
  revision = tonumber(body:match('"revision":(%d+)'))
end
