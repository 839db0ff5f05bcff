@preconcurrency import CReadline
internal import FormSystem
import Glibc

/// GNU readline, through its callback interface. It edits the line; the stage draws it.
enum LineEditor {
  nonisolated(unsafe) private static var keys: [Key] = []
  nonisolated(unsafe) private static var accepted: String?
  nonisolated(unsafe) private static var reportsSpace = false
  nonisolated(unsafe) private static var isInitialised = false
  /// The rest of the keystroke that is being fed.
  nonisolated(unsafe) private static var input: ArraySlice<UInt8> = []

  /// Readies readline, and returns how to give the process its own locale back.
  static func open() -> () -> Void {
    let locale = setlocale(LC_CTYPE, nil).map { String(cString: $0) } ?? "C"
    inUTF8Environment {
      setlocale(LC_CTYPE, "")
      if !isInitialised { initialise() }
    }
    isInitialised = true
    return { setlocale(LC_CTYPE, locale) }
  }

  /// Outside a UTF-8 locale readline turns the bytes of "£" into commands, and it reads the locale from the environment.
  /// The variable is put back at once, since the host's own code runs between prompts.
  private static func inUTF8Environment(_ call: () -> Void) {
    let own = Environment["LC_ALL"]
    setenv("LC_ALL", "C.UTF-8", 1)
    call()
    _ = own.map { setenv("LC_ALL", $0, 1) } ?? unsetenv("LC_ALL")
  }

  private static func initialise() {
    rl_readline_name = UnsafePointer(strdup("wizard"))
    rl_outstream = fopen("/dev/null", "we")
    rl_catch_signals = 0
    rl_catch_sigwinch = 0
    rl_change_environment = 0
    rl_initialize()
    rl_prep_term_function = { _ in }
    rl_deprep_term_function = {}
    rl_redisplay_function = {}
    // Left to read the terminal itself, readline would take a burst of keys as one, and block inside a paste.
    rl_getc_function = { _ in LineEditor.input.popFirst().map(Int32.init) ?? 7 }  // Ctrl-G gives up.
    rl_input_available_hook = { LineEditor.input.isEmpty ? 0 : 1 }
    // The stage completes choices and paths itself, whatever key readline has for that.
    rl_completion_entry_function = { _, _ in nil }
    for (name, value) in [("convert-meta", "off"), ("input-meta", "on"), ("output-meta", "on")] {
      rl_variable_bind(name, value)
    }
    bindKeys()
  }

  private static func press(_ key: Key) -> Int32 {
    keys.append(key)
    return 0
  }

  private static func bindKeys() {
    let everywhere: [([String], @convention(c) (Int32, Int32) -> Int32)] = [
      (["\\e[Z"], { _, _ in LineEditor.press(.back) }),
      (["\\e[5~"], { _, _ in LineEditor.press(.pageUp) }),
      (["\\e[6~"], { _, _ in LineEditor.press(.pageDown) }),
      (["\\C-i"], { _, _ in LineEditor.press(.tab) }),
      (["\\C-l"], { _, _ in LineEditor.press(.redraw) }),
      (["\\e[A", "\\eOA"], { _, _ in LineEditor.press(.up) }),
      (["\\e[B", "\\eOB"], { _, _ in LineEditor.press(.down) }),
      (["\\e[D", "\\eOD"], { count, key in rl_backward_char(count, key) + LineEditor.press(.left) }),
      (["\\e[C", "\\eOC"], { count, key in rl_forward_char(count, key) + LineEditor.press(.right) }),
      (["\\C-d"], { count, key in rl_point == rl_end ? LineEditor.press(.endOfInput) : rl_delete(count, key) }),
    ]
    for name in ["emacs", "vi-insert", "vi-command"] {
      let keymap = rl_get_keymap_by_name(name)
      for (sequences, action) in everywhere {
        for sequence in sequences { rl_bind_keyseq_in_map(sequence, action, keymap) }
      }
      guard name != "vi-command" else { continue }
      rl_bind_key_in_map(
        32, { count, key in LineEditor.reportsSpace ? LineEditor.press(.space) : rl_insert(count, key) }, keymap)
      for altEnter in ["\\e\\C-m", "\\e\\C-j"] {
        rl_bind_keyseq_in_map(altEnter, { _, _ in rl_insert_text("\n") * 0 }, keymap)
      }
    }
  }

  static func begin(with text: String) {
    keys = []
    accepted = nil
    inUTF8Environment {
      rl_callback_handler_install("") { line in
        LineEditor.accepted = line.map { String(cString: $0) } ?? ""
        LineEditor.keys.append(line == nil ? .endOfInput : .enter)
        free(line)
        rl_callback_handler_remove()
      }
    }
    using_history()
    replace(with: text)
  }

  static func end() {
    guard accepted == nil else { return }
    rl_callback_sigcleanup()
    rl_free_undo_list()
    rl_callback_handler_remove()
  }

  static func feed(_ keystroke: Keystroke, reportingSpace: Bool) -> [Key] {
    reportsSpace = reportingSpace
    input = bytes(of: keystroke)[...]
    while !input.isEmpty, accepted == nil { rl_callback_read_char() }
    defer { keys = [] }
    return keys
  }

  private static func bytes(of keystroke: Keystroke) -> [UInt8] {
    switch keystroke {
    case .key(let bytes):
      let isInputMethodsSpace = bytes.elementsEqual("\u{3000}".utf8)
      return isInputMethodsSpace && reportsSpace ? [UInt8(ascii: " ")] : bytes
    case .paste(let bytes):
      return Keystroke.pasteStart + bytes + Keystroke.pasteEnd
    case .strayEscape:
      // It leaves vi's insert mode, or a search. Otherwise it would turn the next letter into a command.
      let isInViMode = rl_editing_mode == 0
      return isInViMode || !line.modePrompt.isEmpty ? [Keystroke.escape] : []
    }
  }

  static var line: EditedLine {
    EditedLine(
      text: accepted ?? slice(upTo: rl_end), textBeforeCursor: accepted ?? slice(upTo: rl_point),
      modePrompt: rl_display_prompt.map { String(cString: $0) } ?? "")
  }

  private static func slice(upTo end: Int32) -> String {
    String(decoding: UnsafeRawBufferPointer(start: rl_line_buffer, count: Int(end)), as: UTF8.self)
  }

  static func replace(with text: String) {
    guard accepted == nil else { return }
    rl_replace_line(text, 0)
    rl_point = rl_end
  }

  static func moveCursor(toByte offset: Int) { rl_point = min(rl_end, Int32(offset)) }
  static func remember(_ text: String) { add_history(text) }
  static func recall(older: Bool) { _ = older ? rl_get_previous_history(1, 0) : rl_get_next_history(1, 0) }
}
