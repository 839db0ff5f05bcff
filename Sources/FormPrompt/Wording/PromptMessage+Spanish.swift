extension PromptMessage {
  /// Model-written, and not checked by a native speaker.
  var spanish: String {
    switch self {
    case .hintKeys(saves: true): "Mayús-Tab retrocede, ? explica, Ctrl-D guarda y sale"
    case .hintKeys(saves: false): "Mayús-Tab retrocede, ? explica, Ctrl-D sale sin guardar"
    case .hintPlainKeys(saves: true): "Escriba :back para retroceder, ? para ver la ayuda o :quit para guardar y salir."
    case .hintPlainKeys(saves: false):
      "Escriba :back para retroceder, ? para ver la ayuda o :quit para salir sin guardar."
    case .hintChoice: "↑↓ para moverse, o escriba"
    case .hintChoices: "↑↓ para moverse, Espacio para marcar, o escriba con comas"
    case .hintPlainChoices: "Separe varias con comas."
    case .hintYesNo: "sí o no"
    case .hintMultiline: "Alt-Intro añade una línea, :edit abre su editor"
    case .hintPlainMultiline: "Termine una línea con \\ para añadir otra, o escriba :edit para abrir su editor."
    case .hintHidden: "Lo que escriba no se muestra"
    case .hintOffer(let offer): "Intro conserva: \(offer)"
    case .moreChoices(let count): "\(count) más"
    case .hintRanking: "↑↓ para moverse, Espacio para ordenar, o escríbalas en orden con comas"
    case .hintPlainRanking: "Escríbalas en orden, con comas."
    case .hintScale: "←→ para moverse, o escriba"
    case .hintPath: "Escriba una ruta (Tab la completa) o arrástrela aquí"
    case .hintItems(let verbs): "O escriba «\(verbs.joined(separator: "» o «"))» y un número."
    case .picture(let words, let address): "Imagen: \(words) (\(address))"
    case .earlierAnswer(let question): "Para cambiar «\(question)», escriba :review"
    case .pressEnterToRetry: "Pulse Intro para intentarlo de nuevo"
    case .waiting: "Un momento…"
    case .pressEnter: "Pulse Intro para continuar"
    case .commands(let saves):
      """
      :back     la pregunta anterior (Mayús-Tab)
      :review   sus respuestas hasta ahora
      :show     lo mismo, con las ocultas a la vista
      :clear    dejar en blanco una pregunta opcional
      :language seguir en otro idioma
      :restart  empezar de nuevo
      :quit     \(saves ? "guardar y salir" : "salir sin guardar") (Ctrl-D)
      ::        dos puntos al principio
      Intro acepta el valor propuesto, y Tab completa una opción.
      """
    case .unknownCommand(let command):
      "No existe la orden \(command). Escriba :help para verlas, o :: para empezar con dos puntos"
    case .atFirstQuestion: "Esta es la primera pregunta"
    case .secretsDiffer: "No coinciden. Escríbalo de nuevo"
    case .editorFailed: "El editor no terminó bien, así que nada ha cambiado"
    case .notAnOption(let question, let options):
      "La respuesta a «\(question)» debe ser una de estas: \(options.joined(separator: ", "))"
    case .inputEnded(let question): "La entrada terminó antes de responder a esto: \(question)"
    case .linesLeft(let line, let question):
      "La entrada sigue en la línea \(line), tras la última pregunta: \(question)"
    case .unclearChoice(let typed, let options):
      "«\(typed)» puede ser: \(options.joined(separator: ", ")). Escriba más letras de la que quiera"
    case .whichLanguage: "Idioma"
    case .reviewSubmit: "Pulse Intro para enviar, o escriba un número para cambiar esa respuesta"
    case .reviewEnd: "Pulse Intro para terminar, o escriba un número para cambiar esa respuesta"
    case .reviewContinue: "Pulse Intro para continuar, o escriba un número para cambiar esa respuesta"
    case .reviewNumber(let most): "Escriba un número del 1 al \(most), o pulse Intro"
    case .reviewScroll: "↑↓ para desplazarse"
    case .reviewReveal: ":show muestra las respuestas ocultas"
    case .savedAt(let date, let time): "Guardado el \(date) a las \(time)."
    case .whatNext: "Tiene un borrador guardado. ¿Qué quiere hacer?"
    case .seeAnswers: "Ver las respuestas"
    case .secretAskedAgain(let question, let kept):
      "Los secretos no se guardan, así que se volverá a preguntar «\(question)». Respuestas conservadas: \(kept)"
    case .draftKept: "Sus respuestas están guardadas. Ejecute la misma orden para continuar."
    case .nothingSaved: "Detenido. No se ha guardado nada."
    case .draftNotSaved(let path, let reason):
      "No se pueden guardar sus respuestas en \(path): \(reason). Puede seguir, pero termine de una vez."
    case .draftUnusable(let path, let reason): "El borrador \(path) se ha dejado intacto: \(reason)."
    }
  }
}
