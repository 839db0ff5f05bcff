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
    case .forms: "Formulaires"
    case .saveForLater: "Enregistrer et reprendre plus tard"
    case .answersSaved: "Vos réponses sont enregistrées"
    case .keepLink: "Gardez ce lien. Il vous y ramène depuis n’importe quel appareil."
    case .linkLasts(let days, let date):
      "Il est valable \(days > 1 ? "\(days) jours, " : "")jusqu’au \(date). Chaque modification relance ce délai."
    case .linkIsForAnyone: "Toute personne qui l’a peut voir et modifier vos réponses : gardez-le pour vous."
    case .linkIsForOwner: "Il ne fonctionne que pour vous, après connexion."
    case .replaceOtherDraft:
      "Ce navigateur a d’autres réponses inachevées à ce formulaire. Les quitter et ouvrir celles du lien ?"
    case .draftGone:
      "Les réponses enregistrées ici ont expiré ou ont été supprimées. Si vous les aviez envoyées, inutile de recommencer."
    case .itemMoved:
      "La liste a changé depuis l’ouverture de cette page : rien n’a été enregistré."
    case .whatWasTyped: "Voici ce que vous aviez saisi."
    case .pageOvertaken:
      "Les questions du formulaire ont changé depuis l’ouverture de la page : rien n’a été enregistré. Vérifiez, puis continuez."
    case .resultChanged:
      "Quelque chose a changé depuis que vous avez vérifié vos réponses, et rien n’a été envoyé. Vérifiez-les de nouveau."
    case .wasAndIs(let before, let after): "\(before) avant, \(after) maintenant"
    case .yourReference: "Votre référence"
    case .submittedOn(let date): "Envoyé le \(date)"
    case .yourAnswers: "Vos réponses"
    case .print: "Imprimer cette page"
    case .nothingHere: "Il n’y a rien à cette adresse"
    case .noSuchForm: "Ce formulaire n’existe pas"
    case .noSuchDraft: "Ce brouillon n’existe pas ou a expiré"
    case .staleRevision: "Le brouillon a changé depuis cette révision. Rechargez-le"
    case .alreadySubmitted: "Le brouillon a été envoyé et ne peut plus changer"
    case .requestTooLarge(let bytes): "La requête dépasse la limite de \(bytes) octets"
    case .answersTooLarge(let bytes): "L’ensemble des réponses dépasse la limite de \(bytes) octets"
    case .tooManyDrafts: "Trop de formulaires sont en cours de saisie. Réessayez plus tard"
    case .unavailable: "Le service est indisponible. Réessayez dans un instant"
    case .pageExpired:
      "Cette page a expiré, ou les cookies sont désactivés. Revenez en arrière, rechargez-la et réessayez"
    case .signIn: "Connectez-vous pour utiliser ce service"
    }
  }
}
