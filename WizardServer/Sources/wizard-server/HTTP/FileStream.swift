import CMicrohttpd
import FormService
import FoundationEssentials

/// Drives an upload or a download from a connection's thread.
final class FileStream {
  /// A file may take as long as it needs, while this many bytes move in the time that one request is allowed.
  private static let leastProgress = 64 << 10

  private let transfer: FileTransfer
  private let socket: Int32
  private let server: HTTPServer
  private var movedSinceRestart = 0
  private var unsent = Data()

  init(_ transfer: FileTransfer, socket: Int32, server: HTTPServer) {
    self.transfer = transfer
    self.socket = socket
    self.server = server
  }

  func begin() -> ServiceResponse? { ThreadExecutor.run(transfer.begin) }

  func receive(_ bytes: Data) -> ServiceResponse? {
    noteProgress(bytes.count)
    return ThreadExecutor.run { [transfer] in await transfer.receive(bytes) }
  }

  func finish() -> ServiceResponse { ThreadExecutor.run(transfer.finish) }

  func cancel() { ThreadExecutor.run(transfer.cancel) }

  /// For a download, a response that reads the file as the client takes it. The exchange keeps this object alive.
  func download() -> OpaquePointer? {
    guard let size = ThreadExecutor.run({ [transfer] in await transfer.downloadSize }) else { return nil }
    let read: MHD_ContentReaderCallback = { this, _, buffer, room in
      Unmanaged<FileStream>.fromOpaque(this!).takeUnretainedValue().fill(
        UnsafeMutableRawBufferPointer(start: buffer, count: room))
    }
    return MHD_create_response_from_callback(
      UInt64(size), Self.leastProgress, read, Unmanaged.passUnretained(self).toOpaque(), nil)
  }

  private func fill(_ buffer: UnsafeMutableRawBufferPointer) -> Int {
    if unsent.isEmpty {
      guard let piece = ThreadExecutor.run({ [transfer] in try? await transfer.nextPiece() }) else {
        log("a download was broken off, since its file could not be read")
        return broken_off
      }
      unsent = piece
    }
    let count = unsent.copyBytes(to: buffer, count: min(buffer.count, unsent.count))
    unsent = unsent.dropFirst(count)
    noteProgress(count)
    return count
  }

  /// A server that is stopping gives no more time.
  private func noteProgress(_ bytes: Int) {
    movedSinceRestart += bytes
    guard movedSinceRestart >= Self.leastProgress, !server.isDraining.load(ordering: .relaxed) else { return }
    movedSinceRestart = 0
    server.deadlines.restart(socket, in: .served)
  }
}
