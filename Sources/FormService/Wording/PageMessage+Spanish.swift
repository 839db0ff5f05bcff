extension PageMessage {
  /// Model-written, and not checked by a native speaker.
  var spanish: String {
    switch self {
    case .notStarted: "Sin empezar"
    case .thereIsAProblem: "Hay un problema"
    case .pageChanged: "Sus respuestas han cambiado las preguntas de esta página. Revísela y continúe."
    case .pageOutdated:
      "Sus respuestas cambiaron después de abrir esta página, así que no se guardó nada. Revísela y continúe."
    case .leaveBlank: "Dejar en blanco"
    case .submitted: "Sus respuestas se han enviado."
    case .choose: "Elija…"
    case .progress: "Progreso"
    case .chooseAgain: "Elija el archivo de nuevo"
    case .moveUp: "Subir"
    case .moveDown: "Bajar"
    case .rankNext: "Añadir"
    case .rankHint: "Añádalas en orden, empezando por la primera."
    case .useMyLocation: "Usar mi ubicación"
    case .noLocation: "No se ha encontrado su ubicación. Escríbala."
    case .drawOrUpload: "Firme en el recuadro o elija una imagen de su firma."
    case .clear: "Borrar"
    case .removeFile: "Quitar este archivo"
    case .replaceFile: "Para sustituirlo, elija otro."
    case .uploading: "Subiendo"
    case .uploadFailed: "La subida no ha terminado. Compruebe su conexión e inténtelo de nuevo."
    case .filesTooLarge: "Los archivos son demasiado grandes. Elija otros más pequeños"
    case .noRoomForFile(let mebibytes): "Sus archivos no pueden ocupar más de \(mebibytes) MB en total"
    case .answersSoFar: "Sus respuestas hasta ahora"
    case .keepItem: "No, conservarlo"
    case .language: "Idioma"
    case .reveal: "Mostrar las respuestas ocultas"
    case .conceal: "Volver a ocultarlas"
    }
  }
}
