import FormEngine

/// The context of a run on this machine.
public enum LocalContext {
  /// Completes a context with this machine's files, and with the time for the inputs that have `from`.
  public static func completing(_ context: FormContext, for form: FormDefinition) -> FormContext {
    var context = context
    context.disk = LocalDisk(reach: .anywhere)
    if form.compiled.generatesInputs {
      let now = LocalTime.now
      context.generateInputs(for: form, hour: now.hour, minute: now.minute)
    }
    return context
  }
}
