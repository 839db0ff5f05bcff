extension PageMessage {
  /// Model-written, and not checked by a native speaker.
  var arabic: String {
    switch self {
    case .notStarted: "لم يبدأ بعد"
    case .thereIsAProblem: "هناك مشكلة"
    case .pageChanged: "غيّرت إجاباتك أسئلة هذه الصفحة. راجعها ثم تابع."
    case .pageOutdated: "تغيّرت إجاباتك منذ فتح هذه الصفحة، فلم يُحفظ شيء. راجعها ثم تابع."
    case .leaveBlank: "اتركه فارغًا"
    case .submitted: "أُرسلت إجاباتك."
    case .choose: "اختر…"
    case .progress: "التقدم"
    case .chooseAgain: "اختر الملف مرة أخرى"
    case .moveUp: "إلى الأعلى"
    case .moveDown: "إلى الأسفل"
    case .rankNext: "إضافة"
    case .rankHint: "أضفها بالترتيب، بدءًا بالأول."
    case .useMyLocation: "استخدم موقعي"
    case .noLocation: "تعذر تحديد موقعك. اكتبه بنفسك."
    case .drawOrUpload: "وقّع داخل الإطار، أو اختر صورة لتوقيعك."
    case .clear: "مسح"
    case .removeFile: "حذف هذا الملف"
    case .replaceFile: "لاستبداله اختر ملفًا آخر."
    case .uploading: "جارٍ الرفع"
    case .uploadFailed: "لم يكتمل الرفع. تحقق من اتصالك وحاول مجددًا."
    case .filesTooLarge: "الملفات كبيرة جدًا. اختر ملفات أصغر"
    case .noRoomForFile(let mebibytes): "يجب ألا يزيد حجم ملفاتك مجتمعة على \(mebibytes) ميغابايت"
    case .answersSoFar: "إجاباتك حتى الآن"
    case .keepItem: "لا، أبقِه"
    case .language: "اللغة"
    case .reveal: "إظهار الإجابات المخفية"
    case .conceal: "إخفاؤها من جديد"
    }
  }
}
