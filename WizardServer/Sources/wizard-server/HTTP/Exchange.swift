import CMicrohttpd
import FormService
import FoundationEssentials
import Glibc

/// One request, which libmicrohttpd hands over in pieces: the headers, each part of the body, and then its end.
final class Exchange {
  private enum State {
    case new
    /// The body is gathered, and the service then gets the whole request.
    case gathering
    case streaming(FileStream)
    /// The client has been sent a refusal, and what it still sends is dropped.
    case refused
  }

  private let connection: OpaquePointer?
  private let server: HTTPServer
  private var request: ServiceRequest
  private var state = State.new

  init(target: String, on connection: OpaquePointer?, of server: HTTPServer) {
    request = ServiceRequest(method: "", target: target)
    self.connection = connection
    self.server = server
  }

  func proceed(method: UnsafePointer<CChar>, upload: UnsafeRawBufferPointer) -> MHD_Result {
    switch state {
    case .new:
      request.method = String(cString: method)
      readHeaders()
      server.deadlines.noteHeaders(on: connection_socket(connection))
      return begin()
    case .gathering:
      if upload.isEmpty { return respond() }
      return gather(upload)
    case .streaming(let stream):
      if upload.isEmpty { return send(stream.finish(), withBody: stream.download()) }
      return stream.receive(Data(upload)).map(refuseUpload) ?? .YES
    case .refused:
      return upload.isEmpty ? .NO : .YES
    }
  }

  /// The request is over, whether or not it came whole.
  func end() {
    if case .streaming(let stream) = state { stream.cancel() }
  }

  private var announcedLength: Int { request.headers["content-length"].flatMap(Int.init) ?? 0 }

  private func begin() -> MHD_Result {
    guard let transfer = server.service.transfer(for: request) else {
      state = .gathering
      // The service refuses a body by its announced length, before any of it is read.
      return announcedLength > server.bodyLimit ? respond() : .YES
    }
    let stream = startStreaming(transfer)
    guard let refusal = stream.begin() else { return .YES }
    let hasBody = announcedLength > 0 || request.headers["transfer-encoding"] != nil
    return hasBody ? refuseUpload(with: refusal) : send(refusal)
  }

  /// What comes past the limit is dropped, and the service refuses the request, unless it is a page that may be longer.
  private func gather(_ bytes: UnsafeRawBufferPointer) -> MHD_Result {
    guard request.body.count <= server.bodyLimit else { return .YES }
    request.body.append(contentsOf: bytes)
    guard request.body.count > server.bodyLimit, let transfer = server.service.transfer(for: request) else {
      return .YES
    }
    let stream = startStreaming(transfer)
    return (stream.begin() ?? stream.receive(request.body)).map(refuseUpload) ?? .YES
  }

  private func startStreaming(_ transfer: FileTransfer) -> FileStream {
    let stream = FileStream(transfer, socket: connection_socket(connection), server: server)
    state = .streaming(stream)
    return stream
  }

  private func respond() -> MHD_Result {
    send(ThreadExecutor.run { [server, request] in await server.service.respond(to: request) })
  }

  private func send(_ response: ServiceResponse, withBody download: OpaquePointer? = nil) -> MHD_Result {
    var response = response
    if server.isDraining.load(ordering: .relaxed) { response.headers["Connection"] = "close" }
    let reply =
      download
      ?? response.body.withUnsafeMutableBytes {
        MHD_create_response_from_buffer($0.count, $0.baseAddress, .RESPMEM_MUST_COPY)
      }
    defer { MHD_destroy_response(reply) }
    for (name, value) in response.headers { MHD_add_response_header(reply, name, value) }
    return MHD_queue_response(connection, UInt32(response.status), reply)
  }

  /// libmicrohttpd cannot answer in the middle of a body, so this writes to the socket itself.
  ///
  /// Closing it on unread bytes would reset the connection and lose the answer, so only the sending side is closed.
  private func refuseUpload(with response: ServiceResponse) -> MHD_Result {
    state = .refused
    let reason = String(cString: MHD_get_reason_phrase_for(UInt32(response.status)))
    let lines =
      ["HTTP/1.1 \(response.status) \(reason)", "Connection: close", "Content-Length: \(response.body.count)"]
      + response.headers.map { "\($0): \($1)" }
    let message = Array((lines.joined(separator: "\r\n") + "\r\n\r\n").utf8) + response.body
    let socket = connection_socket(connection)
    // Waiting for a slow reader ends with the request's deadline.
    _ = fcntl(socket, F_SETFL, fcntl(socket, F_GETFL) & ~O_NONBLOCK)
    write(socket, message, message.count)
    shutdown(socket, Int32(SHUT_WR))
    return .YES
  }

  /// A header that is given twice is one list, as HTTP says.
  private func addHeader(_ name: String, _ value: String) {
    let separator = name == "cookie" ? "; " : ", "
    request.headers[name] = request.headers[name].map { $0 + separator + value } ?? value
  }

  private func readHeaders() {
    let add: MHD_KeyValueIterator = { this, _, name, value in
      guard let this, let name, let value else { return .YES }
      Unmanaged<Exchange>.fromOpaque(this).takeUnretainedValue().addHeader(
        String(cString: name).lowercased(), String(cString: value))
      return .YES
    }
    MHD_get_connection_values(connection, .HEADER_KIND, add, Unmanaged.passUnretained(self).toOpaque())
  }
}
