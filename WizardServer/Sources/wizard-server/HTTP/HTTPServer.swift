import CMicrohttpd
import Dispatch
import FormService
import Glibc
import Synchronization

/// What answers the requests to one port.
protocol Responder: Sendable {
  func respond(to request: ServiceRequest) async -> ServiceResponse
  func transfer(for request: ServiceRequest) -> FileTransfer?
}

extension FormService: Responder {}

/// libmicrohttpd, with a thread for each connection.
final class HTTPServer: Sendable {
  private static let connectionLimit = 512
  /// A connection that has been told to close takes a moment to go.
  private static let closingConnections = 64

  let bodyLimit: Int
  let deadlines: Deadlines
  let isDraining = Atomic(false)
  let service: any Responder
  /// Only the main thread touches it.
  nonisolated(unsafe) private var daemon: OpaquePointer?

  init(service: any Responder, bodyLimit: Int, timeout: Int) {
    self.bodyLimit = bodyLimit
    deadlines = Deadlines(allowing: .seconds(timeout))
    self.service = service
  }

  /// Returns the port that it listens on.
  func start(host: String, port: Int) throws -> Int {
    var hints = addrinfo()
    var found = UnsafeMutablePointer<addrinfo>?.none
    hints.ai_socktype = Int32(SOCK_STREAM.rawValue)
    guard getaddrinfo(host, String(port), &hints, &found) == 0, let address = found?.pointee else {
      throw Failure.usage("--host must be an address of this machine")
    }
    defer { freeaddrinfo(found) }
    let flags =
      [MHD_USE_THREAD_PER_CONNECTION, MHD_USE_INTERNAL_POLLING_THREAD, MHD_USE_POLL, MHD_USE_ITC]
      + (address.ai_family == AF_INET6 ? [MHD_USE_IPv6] : [])
    let this = Unmanaged.passRetained(self).toOpaque()
    let options: [(MHD_OPTION, [any CVarArg])] = [
      (.SOCK_ADDR, [address.ai_addr]),
      (.CONNECTION_LIMIT, [UInt32(Self.connectionLimit + Self.closingConnections)]),
      (.THREAD_STACK_SIZE, [2 << 20]),
      (
        .NOTIFY_CONNECTION, [unsafeBitCast(Self.noteConnection, to: OpaquePointer.self), OpaquePointer(this)]
      ),
      (.URI_LOG_CALLBACK, [unsafeBitCast(Self.beginRequest, to: OpaquePointer.self), OpaquePointer(this)]),
      (.NOTIFY_COMPLETED, [unsafeBitCast(Self.endRequest, to: OpaquePointer.self), OpaquePointer(this)]),
      (.END, []),
    ]
    daemon = withVaList(options.flatMap { [$0.rawValue] + $1 }) {
      MHD_start_daemon_va(flags.reduce(0) { $0 | $1.rawValue }, UInt16(port), nil, nil, Self.continueRequest, this, $0)
    }
    guard daemon != nil else { throw Failure.system("listen on \(host) port \(port)") }
    deadlines.enforce()
    return Int(listening_port(daemon))
  }

  /// Stops listening, and waits for the requests that have begun. Their deadlines bound the wait.
  func drain() {
    isDraining.store(true, ordering: .relaxed)
    let listener = MHD_quiesce_daemon(daemon)
    shutdown(listener, Int32(SHUT_RDWR))
    while deadlines.isBusy { usleep(10_000) }
    MHD_stop_daemon(daemon)
    close(listener)
  }

  private static func server(_ pointer: UnsafeMutableRawPointer?) -> HTTPServer {
    Unmanaged.fromOpaque(pointer!).takeUnretainedValue()
  }

  private static let noteConnection: MHD_NotifyConnectionCallback = { this, connection, _, event in
    let deadlines = HTTPServer.server(this).deadlines
    let socket = connection_socket(connection)
    if event == .CONNECTION_NOTIFY_STARTED {
      deadlines.admit(socket, limit: HTTPServer.connectionLimit)
    } else {
      deadlines.forget(socket)
    }
  }

  /// The one callback that sees the target before it is decoded.
  private static let beginRequest:
    @convention(c) (UnsafeMutableRawPointer?, UnsafePointer<CChar>?, OpaquePointer?) -> UnsafeMutableRawPointer? = {
      this, target, connection in
      let server = HTTPServer.server(this)
      server.deadlines.restart(connection_socket(connection), in: .sendingHeaders)
      let exchange = Exchange(target: target.map { String(cString: $0) } ?? "", on: connection, of: server)
      return Unmanaged.passRetained(exchange).toOpaque()
    }

  private static let continueRequest: MHD_AccessHandlerCallback = {
    _, _, _, method, _, upload, size, state in
    guard let method, let size, let state = state?.pointee else { return .NO }
    defer { size.pointee = 0 }
    return Unmanaged<Exchange>.fromOpaque(state).takeUnretainedValue().proceed(
      method: method, upload: UnsafeRawBufferPointer(start: upload, count: size.pointee))
  }

  private static let endRequest: MHD_RequestCompletedCallback = { this, connection, state, _ in
    if let exchange = state?.pointee { Unmanaged<Exchange>.fromOpaque(exchange).takeRetainedValue().end() }
    state?.pointee = nil
    HTTPServer.server(this).deadlines.restart(connection_socket(connection), in: .idle)
  }
}
