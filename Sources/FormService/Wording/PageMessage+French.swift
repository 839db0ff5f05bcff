extension PageMessage {
  /// Model-written, and not checked by a native speaker.
  var french: String {
    switch self {
    case .notStarted: "Pas commencé"
    case .thereIsAProblem: "Il y a un problème"
    case .pageChanged: "Vos réponses ont modifié cette page. Vérifiez-la, puis continuez."
    case .pageOutdated:
      "Vos réponses ont changé depuis l’ouverture de cette page : rien n’a été enregistré. Vérifiez-la, puis continuez."
    case .leaveBlank: "Laisser vide"
    case .submitted: "Vos réponses ont été envoyées."
    case .choose: "Choisir…"
    case .progress: "Progression"
    case .chooseAgain: "Choisissez de nouveau le fichier"
    case .moveUp: "Monter"
    case .moveDown: "Descendre"
    case .rankNext: "Ajouter"
    case .rankHint: "Ajoutez-les dans l’ordre, en commençant par le premier."
    case .useMyLocation: "Utiliser ma position"
    case .noLocation: "Votre position est introuvable. Saisissez-la."
    case .drawOrUpload: "Signez dans le cadre, ou choisissez une image de votre signature."
    case .clear: "Effacer"
    case .removeFile: "Supprimer ce fichier"
    case .replaceFile: "Pour le remplacer, choisissez-en un autre."
    case .uploading: "Envoi en cours"
    case .uploadFailed: "L’envoi n’a pas abouti. Vérifiez votre connexion et réessayez."
    case .filesTooLarge: "Les fichiers sont trop lourds. Choisissez-en de plus légers"
    case .noRoomForFile(let mebibytes): "Vos fichiers ne doivent pas dépasser \(mebibytes) Mo en tout"
    case .answersSoFar: "Vos réponses jusqu’ici"
    case .keepItem: "Non, garder"
    case .language: "Langue"
    case .reveal: "Afficher les réponses masquées"
    case .conceal: "Les masquer de nouveau"
    }
  }
}
