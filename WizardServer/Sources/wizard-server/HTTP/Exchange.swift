import CMicrohttpd
import FormService
import FoundationEssentials

/// One request, which libmicrohttpd hands over in pieces: the headers, each part of the body, and then its end.
final class Exchange {
  private var request: ServiceRequest

  init(target: String) { request = ServiceRequest(method: "", target: target) }

  func proceed(
    on connection: OpaquePointer?, method: UnsafePointer<CChar>, upload: UnsafeRawBufferPointer, server: HTTPServer
  ) -> MHD_Result {
    if request.method.isEmpty {
      request.method = String(cString: method)
      readHeaders(of: connection)
      // The service refuses a body by its announced length, before any of it is read.
      guard request.headers["content-length"].flatMap(Int.init) ?? 0 > server.bodyLimit else { return .YES }
    } else if !upload.isEmpty {
      request.body.append(contentsOf: upload.prefix(server.bodyLimit + 1 - request.body.count))
      return .YES
    }
    var response = ThreadExecutor.run { [request] in await server.respond(request) }
    if server.isDraining.load(ordering: .relaxed) { response.headers["Connection"] = "close" }
    let reply = response.body.withUnsafeMutableBytes {
      MHD_create_response_from_buffer($0.count, $0.baseAddress, .RESPMEM_MUST_COPY)
    }
    defer { MHD_destroy_response(reply) }
    for (name, value) in response.headers { MHD_add_response_header(reply, name, value) }
    return MHD_queue_response(connection, UInt32(response.status), reply)
  }

  private func readHeaders(of connection: OpaquePointer?) {
    let add: MHD_KeyValueIterator = { this, _, name, value in
      guard let this, let name, let value else { return .YES }
      Unmanaged<Exchange>.fromOpaque(this).takeUnretainedValue().request.headers[String(cString: name).lowercased()] =
        String(cString: value)
      return .YES
    }
    MHD_get_connection_values(connection, .HEADER_KIND, add, Unmanaged.passUnretained(self).toOpaque())
  }
}
