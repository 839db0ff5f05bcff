extension PromptMessage {
  var french: String {
    switch self {
    case .hintKeys(saves: true): "Maj-Tab pour revenir, ? pour l’aide, Ctrl-D pour enregistrer et quitter"
    case .hintKeys(saves: false): "Maj-Tab pour revenir, ? pour l’aide, Ctrl-D pour quitter sans enregistrer"
    case .hintPlainKeys(saves: true): "Tapez :back pour revenir, ? pour l’aide, :quit pour enregistrer et quitter."
    case .hintPlainKeys(saves: false): "Tapez :back pour revenir, ? pour l’aide, :quit pour quitter sans enregistrer."
    case .hintChoice: "↑↓ pour choisir, ou tapez"
    case .hintChoices: "↑↓ pour se déplacer, Espace pour cocher, ou tapez avec des virgules"
    case .hintPlainChoices: "Séparez plusieurs choix par des virgules."
    case .hintYesNo: "oui ou non"
    case .hintMultiline: "Alt-Entrée ajoute une ligne, :edit ouvre votre éditeur"
    case .hintPlainMultiline: "Terminez une ligne par \\ pour continuer, ou tapez :edit pour votre éditeur."
    case .hintHidden: "La saisie est masquée"
    case .hintOffer(let offer): "Entrée conserve : \(offer)"
    case .moreChoices(let count): "\(count) de plus"
    case .hintRanking: "↑↓ pour bouger, Espace pour classer, ou saisissez-les dans l’ordre avec des virgules"
    case .hintPlainRanking: "Saisissez-les dans l’ordre, avec des virgules."
    case .hintScale: "←→ pour bouger, ou saisissez"
    case .hintPath: "Saisissez un chemin (Tab le complète), ou glissez-le ici"
    case .hintItems(let verbs): "Ou saisissez « \(verbs.joined(separator: " » ou « ")) » et un numéro."
    case .picture(let words, let address): "Image : \(words) (\(address))"
    case .earlierAnswer(let question): "Pour modifier « \(question) », saisissez :review"
    case .pressEnterToRetry: "Appuyez sur Entrée pour réessayer"
    case .waiting: "Un instant…"
    case .pressEnter: "Appuyez sur Entrée pour continuer"
    case .commands(let saves):
      """
      :back     question précédente (Maj-Tab)
      :review   vos réponses jusqu’ici
      :show     de même, avec les réponses masquées
      :clear    laisser vide une question facultative
      :language continuer dans une autre langue
      :restart  recommencer
      :quit     \(saves ? "enregistrer et quitter" : "quitter sans enregistrer") (Ctrl-D)
      ::        un deux-points initial
      Entrée prend la valeur proposée et Tab complète un choix.
      """
    case .unknownCommand(let command):
      "La commande \(command) n’existe pas. Tapez :help pour la liste, ou :: pour un deux-points initial"
    case .atFirstQuestion: "C’est la première question"
    case .secretsDiffer: "Les deux saisies diffèrent. Recommencez"
    case .editorFailed: "L’éditeur a échoué ; rien n’a changé"
    case .notAnOption(let question, let options):
      "La réponse à « \(question) » : choisissez parmi \(options.joined(separator: ", "))"
    case .inputEnded(let question): "L’entrée s’est terminée avant la réponse à : \(question)"
    case .linesLeft(let line, let question):
      "L’entrée continue à la ligne \(line), après la dernière question : \(question)"
    case .unclearChoice(let typed, let options):
      "« \(typed) » peut désigner : \(options.joined(separator: ", ")). Tapez davantage de son nom"
    case .whichLanguage: "Langue"
    case .reviewSubmit: "Entrée pour envoyer, ou un numéro pour modifier cette réponse"
    case .reviewEnd: "Entrée pour terminer, ou un numéro pour modifier cette réponse"
    case .reviewContinue: "Entrée pour continuer, ou un numéro pour modifier cette réponse"
    case .reviewNumber(let most): "Tapez un numéro de 1 à \(most), ou appuyez sur Entrée"
    case .reviewScroll: "↑↓ pour faire défiler"
    case .reviewReveal: ":show affiche les réponses masquées"
    case .savedAt(let date, let time): "Enregistré le \(date) à \(time)."
    case .whatNext: "Vous avez un brouillon. Que voulez-vous faire ?"
    case .seeAnswers: "Voir les réponses"
    case .secretAskedAgain(let question, let kept):
      "Les secrets ne sont jamais enregistrés : « \(question) » sera redemandé. Réponses conservées : \(kept)"
    case .draftKept: "Vos réponses sont enregistrées. Relancez la même commande pour continuer."
    case .nothingSaved: "Arrêté. Rien n’a été enregistré."
    case .draftNotSaved(let path, let reason):
      "Impossible d’enregistrer vos réponses dans \(path) : \(reason). Vous pouvez continuer, mais terminez en une fois."
    case .draftUnusable(let path, let reason): "Le brouillon \(path) a été laissé intact : \(reason)."
    }
  }
}
