/// Shows progress: the terminal's top bar, or a host's own view. The front end holds it, not the session.
public protocol ProgressPresenter {
  /// Shows the progress at a step with this title.
  mutating func update(_ progress: FormProgress, title: String?)
  /// Shows that the form is done.
  mutating func complete()
}

extension FormSession {
  /// Shows the session's present state on a presenter. Call it after each change.
  public func present(on presenter: inout some ProgressPresenter) {
    if isFinished {
      presenter.complete()
    } else {
      presenter.update(progress, title: navigator.title(isFinished: isFinished))
    }
  }
}
