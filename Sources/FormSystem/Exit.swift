import Glibc

/// Ending the process.
public enum Exit {
  /// After Ctrl-C, the process dies of that signal, since bash goes on with a script whose command merely exits with 130.
  public static func with(status: Int32) -> Never {
    guard status == 128 + SIGINT else { exit(status) }
    fflush(nil)
    signal(SIGINT, SIG_DFL)
    var none = sigset_t()
    pthread_sigmask(SIG_SETMASK, &none, nil)
    raise(SIGINT)
    exit(status)
  }
}
