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
    case .forms: "Formularios"
    case .saveForLater: "Guardar y volver más tarde"
    case .answersSaved: "Sus respuestas están guardadas"
    case .keepLink: "Guarde este enlace. Con él puede volver a ellas desde cualquier dispositivo."
    case .linkLasts(let days, let date):
      "Es válido \(days > 1 ? "durante \(days) días, " : "")hasta el \(date). Cada cambio renueva ese plazo."
    case .linkIsForAnyone: "Cualquiera que lo tenga puede ver y cambiar sus respuestas, así que no lo comparta."
    case .linkIsForOwner: "Solo usted puede usarlo, tras iniciar sesión."
    case .replaceOtherDraft:
      "Este navegador tiene otras respuestas sin terminar a este formulario. ¿Quiere dejarlas y abrir las del enlace?"
    case .draftGone:
      "Las respuestas guardadas aquí han caducado o se han borrado. Si ya las había enviado, no tiene que empezar de nuevo."
    case .itemMoved:
      "La lista ha cambiado desde que se abrió esa página, así que no se ha guardado nada."
    case .whatWasTyped: "Esto es lo que había escrito."
    case .pageOvertaken:
      "Las preguntas del formulario cambiaron después de abrir la página, así que no se guardó nada. Revísela y continúe."
    case .resultChanged:
      "Algo ha cambiado desde que revisó sus respuestas, y no se ha enviado nada. Vuelva a revisarlas."
    case .wasAndIs(let before, let after): "antes \(before), ahora \(after)"
    case .yourReference: "Su referencia"
    case .submittedOn(let date): "Enviado el \(date)"
    case .yourAnswers: "Sus respuestas"
    case .print: "Imprimir esta página"
    case .nothingHere: "No hay nada en esta dirección"
    case .noSuchForm: "Ese formulario no existe"
    case .noSuchDraft: "Ese borrador no existe o ha caducado"
    case .staleRevision: "El borrador ha cambiado desde esa revisión. Vuelva a cargarlo"
    case .alreadySubmitted: "El borrador se ha enviado y ya no puede cambiar"
    case .requestTooLarge(let bytes): "La solicitud supera el límite de \(bytes) bytes"
    case .answersTooLarge(let bytes): "El conjunto de las respuestas supera el límite de \(bytes) bytes"
    case .tooManyDrafts: "Se están rellenando demasiados formularios. Inténtelo más tarde"
    case .unavailable: "El servicio no está disponible. Inténtelo de nuevo en un momento"
    case .pageExpired:
      "Esta página ha caducado o las cookies están desactivadas. Vuelva atrás, recárguela e inténtelo de nuevo"
    case .signIn: "Inicie sesión para usar este servicio"
    }
  }
}
