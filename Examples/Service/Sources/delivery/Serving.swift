import FormService
import Foundation

// Just enough HTTP to try the service on this machine. A real one hands its own server's requests to `respond(to:)`.

func log(_ line: String) { FileHandle.standardError.write(Data((line + "\n").utf8)) }

func serve(_ service: FormService, port: UInt16) async throws {
  signal(SIGPIPE, SIG_IGN)
  let listener = try listenOnLoopback(port: port)
  let connections = AsyncStream<(FileHandle, ServiceRequest)> { stream in
    Thread.detachNewThread {
      while true {
        let connection = FileHandle(fileDescriptor: accept(listener, nil, nil), closeOnDealloc: true)
        Thread.detachNewThread {
          if let request = readRequest(from: connection) { stream.yield((connection, request)) }
        }
      }
    }
  }
  for await (connection, request) in connections {
    let response = await service.respond(to: request)
    let headers = response.headers.map { "\($0): \($1)\r\n" }.joined()
    try? connection.write(contentsOf: Data("HTTP/1.0 \(response.status) \r\n\(headers)\r\n".utf8) + response.body)
    try? connection.close()
  }
}

private func listenOnLoopback(port: UInt16) throws -> Int32 {
  let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
  var address = sockaddr_in()
  address.sin_family = sa_family_t(AF_INET)
  address.sin_port = port.bigEndian
  address.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
  var size = socklen_t(MemoryLayout<sockaddr_in>.size)
  let isListening = withUnsafeMutablePointer(to: &address) { pointer in
    pointer.withMemoryRebound(to: sockaddr.self, capacity: 1) {
      bind(listener, $0, size) == 0 && listen(listener, 16) == 0 && getsockname(listener, $0, &size) == 0
    }
  }
  guard isListening else { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
  log("serving http://127.0.0.1:\(address.sin_port.bigEndian)/forms/delivery")
  return listener
}

private func readRequest(from connection: FileHandle) -> ServiceRequest? {
  let limit = 1 << 20
  var head = Data()
  while head.suffix(4) != Data("\r\n\r\n".utf8) {
    guard head.count < limit, let byte = try? connection.read(upToCount: 1), !byte.isEmpty else { return nil }
    head += byte
  }
  let lines = String(decoding: head, as: UTF8.self).components(separatedBy: "\r\n")
  let start = lines[0].components(separatedBy: " ")
  guard start.count == 3 else { return nil }
  var request = ServiceRequest(method: start[0], target: start[1])
  for line in lines.dropFirst() {
    let parts = line.split(separator: ":", maxSplits: 1).map { $0.trimmingCharacters(in: .whitespaces) }
    if parts.count == 2 { request.headers[parts[0]] = parts[1] }
  }
  if let length = request[header: "Content-Length"].flatMap({ Int($0) }), (1...limit).contains(length) {
    request.body = (try? connection.read(upToCount: length)) ?? Data()
  }
  return request
}
