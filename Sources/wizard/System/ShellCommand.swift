import Dispatch
import FormSystem
import FoundationEssentials
import Glibc

/// A command of the user's, run by `sh`. What it is given never becomes part of its text.
struct ShellCommand: Sendable {
  struct Outcome: Sendable {
    /// It is 128 and the signal's number if a signal ended the command.
    let status: Int32
    let output: String
    /// The last line on standard error, which is where most programs say why they have failed.
    let lastError: String
  }

  private static let largestOutput = 32 << 20

  private let text: String

  /// With no command before them, the arguments themselves would be run.
  init(_ text: String) throws {
    guard !text.allSatisfy(\.isWhitespace) else { throw Failure.usage("a command for --verify or --choices is empty") }
    self.text = text
  }

  /// A program's name alone is given the arguments, which anything longer reads as `$1` and so on.
  private var script: String {
    let isName = !text.unicodeScalars.contains {
      $0.properties.isWhitespace || "|&;<>()$`=".unicodeScalars.contains($0)
    }
    return isName ? text + #" "$@""# : text
  }

  /// Cancelling the task ends the command.
  func run(arguments: [String], variables: [String: String]) async throws -> Outcome {
    let output = try Pipe()
    let errors = try Pipe()
    let child = try spawn(arguments: arguments, variables: variables, output: output, errors: errors)
    return try await withTaskCancellationHandler {
      try await withCheckedThrowingContinuation { continuation in
        DispatchQueue.global().async {
          continuation.resume(with: Result { try Self.collect(from: child, output: output, errors: errors) })
        }
      }
    } onCancel: {
      kill(child, SIGTERM)
    }
  }

  private func spawn(arguments: [String], variables: [String: String], output: Pipe, errors: Pipe) throws -> pid_t {
    defer { for end in [output.input, errors.input] { close(end) } }
    guard !(arguments + variables.values).contains(where: { $0.utf8.contains(0) }) else {
      throw FileError("an answer holds a NUL character, which no command can be given")
    }
    var actions = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    // The keys, or the piped lines, are the prompt's.
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0)
    posix_spawn_file_actions_adddup2(&actions, output.input, STDOUT_FILENO)
    posix_spawn_file_actions_adddup2(&actions, errors.input, STDERR_FILENO)

    // The child must not inherit the signals that this thread blocks, or those that wizard ignores.
    var attributes = posix_spawnattr_t()
    posix_spawnattr_init(&attributes)
    defer { posix_spawnattr_destroy(&attributes) }
    var signals = sigset_t()
    posix_spawnattr_setsigmask(&attributes, &signals)
    for number in [SIGPIPE, SIGXFSZ] { sigaddset(&signals, number) }
    posix_spawnattr_setsigdefault(&attributes, &signals)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))

    let words = (["sh", "-c", script, "sh"] + arguments).map { (word: String) in strdup(word) } + [nil]
    let environment =
      ProcessInfo.processInfo.environment.merging(variables) { $1 }.map { strdup("\($0)=\($1)") } + [nil]
    defer { for pointer in words + environment { free(pointer) } }
    var child = pid_t()
    let fault = posix_spawn(&child, "/bin/sh", &actions, &attributes, words, environment)
    guard fault == 0 else { throw SystemError(fault) }
    return child
  }

  private static func collect(from child: pid_t, output: Pipe, errors: Pipe) throws -> Outcome {
    let streams = Result { try read([output, errors]) }
    if case .failure = streams { kill(child, SIGKILL) }
    var status = Int32()
    while waitpid(child, &status, 0) < 0, errno == EINTR {}
    let bytes = try streams.get()
    guard let text = String(validating: bytes[0], as: UTF8.self) else {
      throw FileError("its output is not UTF-8 text")
    }
    let signal = status & 0x7F
    return Outcome(
      status: signal == 0 ? status >> 8 & 0xFF : 128 + signal, output: text,
      lastError: String(decoding: bytes[1].split(separator: 10).last ?? [], as: UTF8.self))
  }

  private static func read(_ pipes: [Pipe]) throws -> [[UInt8]] {
    var bytes = pipes.map { _ in [UInt8]() }
    var open = pipes.map { pollfd(fd: $0.output, events: Int16(POLLIN), revents: 0) }
    while open.contains(where: { $0.fd >= 0 }) {
      guard poll(&open, nfds_t(open.count), -1) > 0 else { continue }
      for index in open.indices where open[index].revents != 0 {
        if try !Files.read(from: open[index].fd, named: "its output", appendingTo: &bytes[index]) {
          open[index].fd = -1
        }
        guard bytes[index].count <= largestOutput else {
          throw FileError("its output is larger than the limit of \(largestOutput >> 20) MiB")
        }
      }
    }
    return bytes
  }
}

/// Whoever hands on its input closes that end.
private final class Pipe: Sendable {
  let output: Int32
  let input: Int32

  init() throws(SystemError) {
    var ends: [Int32] = [-1, -1]
    guard pipe(&ends) == 0 else { throw SystemError() }
    for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
    output = ends[0]
    input = ends[1]
  }

  deinit { close(output) }
}
