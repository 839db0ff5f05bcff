import Dispatch
import Glibc
import Synchronization

/// Where an interview runs for an async caller. It blocks on keys, which no thread of Swift's own pool may do.
enum PromptThread {
  /// A process has one terminal, so runs take turns.
  private static let queue = DispatchQueue(label: "FormPrompt")

  /// Cancelling the task ends the interview as a signal would, with its draft saved and the terminal given back.
  static func run<Value: Sendable>(_ interview: @escaping @Sendable () throws -> Value) async throws -> Value {
    let turn = Turn()
    do {
      return try await withTaskCancellationHandler {
        try await withCheckedThrowingContinuation { continuation in
          queue.async { continuation.resume(with: Result { try turn.take(interview) }) }
        }
      } onCancel: {
        turn.cancel()
      }
    } catch is Departure where Task.isCancelled {
      throw CancellationError()
    }
  }
}

/// Keeps a cancellation from reaching another run than its own.
private final class Turn: Sendable {
  private enum State { case waiting, running, over }

  private let state = Mutex(State.waiting)

  func take<Value>(_ interview: () throws -> Value) throws -> Value {
    try state.withLock { state in
      guard state == .waiting else { throw CancellationError() }
      state = .running
    }
    // Dispatch blocks signals on its threads, which would keep Ctrl-Z from this process and all of them from an editor.
    var none = sigset_t()
    var blocked = sigset_t()
    pthread_sigmask(SIG_SETMASK, &none, &blocked)
    defer {
      pthread_sigmask(SIG_SETMASK, &blocked, nil)
      state.withLock { $0 = .over }
      while Signals.next() != nil {}
    }
    return try interview()
  }

  func cancel() {
    state.withLock { state in
      if state == .running { Signals.post(SIGTERM) }
      state = .over
    }
  }
}
