// swift-format-ignore-file
// Written by Scripts/tables (make tables). Do not edit.

extension Tables {
  /// The languages and scripts that run right to left.
  static var rightToLeft: String {
    """
      adlm apc ar arab ary bal bgn bqi brh ckb dv fa he ks lrc mzn nkoo nqo ps rhg rohg sd sdh skr syr trw ug ur yi
      """
  }

  /// A language's settings, then what each of its regions changes, from Unicode CLDR (PyPI babel).
  static func conventions(in language: String) -> String? {
    switch language {
    case "af": """
      name=Afrikaans
      decimal=,
      group=\u{A0}
      groupSize=3
      money={1}{0}
      sign=ZAR|R
      date={0} {1} {2}
      month={1} {2}
      months=Januarie|Februarie|Maart|April|Mei|Junie|Julie|Augustus|September|Oktober|November|Desember
      """
    case "am": """
      name=አማርኛ
      decimal=.
      group=,
      groupSize=3
      money={1}{0}
      sign=ETB|ብር
      date={0} {1} {2}
      month={1} {2}
      months=ጃንዋሪ|ፌብሩዋሪ|ማርች|ኤፕሪል|ሜይ|ጁን|ጁላይ|ኦገስት|ሴፕቴምበር|ኦክቶበር|ኖቬምበር|ዲሴምበር
      """
    case "ar": """
      name=العربية
      decimal=.
      group=,
      groupSize=3
      money=\u{200F}{0}\u{A0}{1}
      sign=EGP|ج.م.\u{200F}
      date={0} {1} {2}
      month={1} {2}
      months=يناير|فبراير|مارس|أبريل|مايو|يونيو|يوليو|أغسطس|سبتمبر|أكتوبر|نوفمبر|ديسمبر
      for=ar-001|ar-il|ar-ss|ar-td
      sign=
      for=ar-ae
      sign=AED|د.إ.\u{200F}
      for=ar-bh
      sign=BHD|د.ب.\u{200F}
      for=ar-dj
      sign=DJF|Fdj
      for=ar-dz
      decimal=,
      group=.
      sign=DZD|د.ج.\u{200F}
      months=جانفي|فيفري|مارس|أفريل|ماي|جوان|جويلية|أوت|سبتمبر|أكتوبر|نوفمبر|ديسمبر
      for=ar-eh
      sign=MAD|د.م.\u{200F}
      for=ar-er
      sign=ERN|Nfk
      for=ar-iq
      sign=IQD|د.ع.\u{200F}
      months=كانون الثاني|شباط|آذار|نيسان|أيار|حزيران|تموز|آب|أيلول|تشرين الأول|تشرين الثاني|كانون الأول
      for=ar-jo
      sign=JOD|د.أ.\u{200F}
      months=كانون الثاني|شباط|آذار|نيسان|أيار|حزيران|تموز|آب|أيلول|تشرين الأول|تشرين الثاني|كانون الأول
      for=ar-km
      sign=KMF|CF
      for=ar-kw
      sign=KWD|د.ك.\u{200F}
      for=ar-lb
      decimal=,
      group=.
      sign=LBP|ل.ل.\u{200F}
      months=كانون الثاني|شباط|آذار|نيسان|أيار|حزيران|تموز|آب|أيلول|تشرين الأول|تشرين الثاني|كانون الأول
      for=ar-ly
      decimal=,
      group=.
      sign=LYD|د.ل.\u{200F}
      for=ar-ma
      decimal=,
      group=.
      sign=MAD|د.م.\u{200F}
      months=يناير|فبراير|مارس|أبريل|ماي|يونيو|يوليوز|غشت|شتنبر|أكتوبر|نونبر|دجنبر
      for=ar-mr
      decimal=,
      group=.
      sign=MRU|أ.م.
      months=يناير|فبراير|مارس|إبريل|مايو|يونيو|يوليو|أغشت|شتمبر|أكتوبر|نوفمبر|دجمبر
      for=ar-om
      sign=OMR|ر.ع.\u{200F}
      for=ar-ps
      sign=
      months=كانون الثاني|شباط|آذار|نيسان|أيار|حزيران|تموز|آب|أيلول|تشرين الأول|تشرين الثاني|كانون الأول
      for=ar-qa
      sign=QAR|ر.ق.\u{200F}
      for=ar-sa
      sign=SAR|ر.س.\u{200F}
      for=ar-sd
      sign=SDG|ج.س.
      for=ar-so
      sign=SOS|S
      for=ar-sy
      sign=SYP|ل.س.\u{200F}
      months=كانون الثاني|شباط|آذار|نيسان|أيار|حزيران|تموز|آب|أيلول|تشرين الأول|تشرين الثاني|كانون الأول
      for=ar-tn
      decimal=,
      group=.
      sign=TND|د.ت.\u{200F}
      months=جانفي|فيفري|مارس|أفريل|ماي|جوان|جويلية|أوت|سبتمبر|أكتوبر|نوفمبر|ديسمبر
      for=ar-ye
      sign=YER|ر.ي.\u{200F}
      """
    case "az": """
      name=azərbaycan
      decimal=,
      group=.
      groupSize=3
      money={0}\u{A0}{1}
      sign=AZN|₼
      date={0} {1} {2}
      month={1} {2}
      months=yanvar|fevral|mart|aprel|may|iyun|iyul|avqust|sentyabr|oktyabr|noyabr|dekabr
      dotted=dmy
      for=az-arab
      name=آذربایجان تۆرکجه\u{200C}سی (عربجه)
      decimal=.
      group=,
      money={1}\u{A0}{0}
      sign=
      date={2} {1} {0}
      month={2} {1}
      months=M01|M02|M03|M04|M05|M06|M07|M08|M09|M10|M11|M12
      dotted=
      for=az-arab-iq|az-iq|az-arab-ir|az-ir|az-arab-tr
      decimal=.
      group=,
      money={1}\u{A0}{0}
      sign=
      date={2} {1} {0}
      month={2} {1}
      months=M01|M02|M03|M04|M05|M06|M07|M08|M09|M10|M11|M12
      dotted=
      for=az-cyrl
      name=азәрбајҹан (Кирил)
      decimal=.
      group=,
      month={2} {1}
      months=јанвар|феврал|март|апрел|май|ијун|ијул|август|сентјабр|октјабр|нојабр|декабр
      monthsAlone=Јанвар|Феврал|Март|Апрел|Май|Ијун|Ијул|Август|Сентјабр|Октјабр|Нојабр|Декабр
      for=az-cyrl-az
      decimal=.
      group=,
      month={2} {1}
      months=јанвар|феврал|март|апрел|май|ијун|ијул|август|сентјабр|октјабр|нојабр|декабр
      monthsAlone=Јанвар|Феврал|Март|Апрел|Май|Ијун|Ијул|Август|Сентјабр|Октјабр|Нојабр|Декабр
      for=az-latn
      name=azərbaycan (latın)
      for=az-latn-az|az-az
      """
    case "be": """
      name=беларуская
      decimal=,
      group=\u{A0}
      groupSize=3
      money={0}\u{A0}{1}
      sign=BYN|Br
      date={0} {1} {2}\u{202F}г.
      month={3} {2}
      months=студзеня|лютага|сакавіка|красавіка|мая|чэрвеня|ліпеня|жніўня|верасня|кастрычніка|лістапада|снежня
      monthsAlone=студзень|люты|сакавік|красавік|май|чэрвень|ліпень|жнівень|верасень|кастрычнік|лістапад|снежань
      dotted=dmy
      """
    case "bg": """
      name=български
      decimal=,
      group=\u{A0}
      groupSize=3
      money={0}\u{A0}{1}
      date={0} {1} {2}\u{202F}г.
      month={1} {2}\u{202F}г.
      months=януари|февруари|март|април|май|юни|юли|август|септември|октомври|ноември|декември
      dotted=dmy
      """
    case "bn": """
      name=বাংলা
      decimal=.
      group=,
      groupSize=2
      money={0}{1}
      sign=BDT|৳
      date={0} {1}, {2}
      month={1} {2}
      months=জানুয়ারি|ফেব্রুয়ারি|মার্চ|এপ্রিল|মে|জুন|জুলাই|আগস্ট|সেপ্টেম্বর|অক্টোবর|নভেম্বর|ডিসেম্বর
      for=bn-in
      money={1}{0}
      sign=
      """
    case "bs": """
      name=bosanski
      decimal=,
      group=.
      groupSize=3
      money={0}\u{A0}{1}
      sign=BAM|KM
      date={0}. {1} {2}.
      month={3} {2}.
      months=januar|februar|mart|april|maj|juni|juli|august|septembar|oktobar|novembar|decembar
      dotted=dmy
      for=bs-cyrl
      name=босански (ћирилица)
      sign=BAM|КМ
      month={1} {2}.
      months=јануар|фебруар|март|април|мај|јуни|јули|аугуст|септембар|октобар|новембар|децембар
      for=bs-cyrl-ba
      sign=BAM|КМ
      month={1} {2}.
      months=јануар|фебруар|март|април|мај|јуни|јули|аугуст|септембар|октобар|новембар|децембар
      for=bs-latn
      name=bosanski (latinica)
      for=bs-latn-ba|bs-ba
      """
    case "ca": """
      name=català
      decimal=,
      group=.
      groupSize=3
      money={0}\u{A0}{1}
      date={0} {1} del {2}
      month={3} del {2}
      months=de gener|de febrer|de març|d’abril|de maig|de juny|de juliol|d’agost|de setembre|d’octubre|de novembre|de desembre
      monthsAlone=gener|febrer|març|abril|maig|juny|juliol|agost|setembre|octubre|novembre|desembre
      """
    case "cs": """
      name=čeština
      decimal=,
      group=\u{A0}
      groupSize=3
      money={0}\u{A0}{1}
      sign=CZK|Kč
      date={0}. {1} {2}
      month={3} {2}
      months=ledna|února|března|dubna|května|června|července|srpna|září|října|listopadu|prosince
      monthsAlone=leden|únor|březen|duben|květen|červen|červenec|srpen|září|říjen|listopad|prosinec
      dotted=dmy
      """
    case "cy": """
      name=Cymraeg
      decimal=.
      group=,
      groupSize=3
      money={1}{0}
      date={0} {1} {2}
      month={1} {2}
      months=Ionawr|Chwefror|Mawrth|Ebrill|Mai|Mehefin|Gorffennaf|Awst|Medi|Hydref|Tachwedd|Rhagfyr
      """
    case "da": """
      name=dansk
      decimal=,
      group=.
      groupSize=3
      money={0}\u{A0}{1}
      sign=DKK|kr.
      date={0}. {1} {2}
      month={1} {2}
      months=januar|februar|marts|april|maj|juni|juli|august|september|oktober|november|december
      dotted=dmy
      """
    case "de": """
      name=Deutsch
      decimal=,
      group=.
      groupSize=3
      money={0}\u{A0}{1}
      date={0}. {1} {2}
      month={1} {2}
      months=Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember
      dotted=dmy
      for=de-at
      money={1}\u{A0}{0}
      months=Jänner|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember
      for=de-ch|de-li
      decimal=.
      group='
      money={1}\u{A0}{0}
      for=de-it
      months=Jänner|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember
      """
    case "el": """
      name=Ελληνικά
      decimal=,
      group=.
      groupSize=3
      money={0}\u{A0}{1}
      date={0} {1} {2}
      month={3} {2}
      months=Ιανουαρίου|Φεβρουαρίου|Μαρτίου|Απριλίου|Μαΐου|Ιουνίου|Ιουλίου|Αυγούστου|Σεπτεμβρίου|Οκτωβρίου|Νοεμβρίου|Δεκεμβρίου
      monthsAlone=Ιανουάριος|Φεβρουάριος|Μάρτιος|Απρίλιος|Μάιος|Ιούνιος|Ιούλιος|Αύγουστος|Σεπτέμβριος|Οκτώβριος|Νοέμβριος|Δεκέμβριος
      """
    case "en": """
      name=English
      decimal=.
      group=,
      groupSize=3
      money={1}{0}
      date={0} {1} {2}
      month={1} {2}
      months=January|February|March|April|May|June|July|August|September|October|November|December
      for=en-150
      money={0}\u{A0}{1}
      for=en-at|en-nl
      decimal=,
      group=.
      money={1}\u{A0}{0}
      for=en-be|en-de|en-es|en-it|en-pl|en-ro|en-si
      decimal=,
      group=.
      money={0}\u{A0}{1}
      for=en-bi
      sign=BIF|FBu
      for=en-bw
      sign=BWP|P
      for=en-ch
      group='
      money={1}\u{A0}{0}
      for=en-cz|en-ee|en-fi|en-hu|en-lt|en-lv|en-pt|en-sk|en-ua
      decimal=,
      group=\u{A0}
      money={0}\u{A0}{1}
      for=en-dg|en-fm|en-io|en-pw|en-tc|en-vg|en-zw
      sign=USD|US$
      for=en-dk
      decimal=,
      group=.
      money={0}\u{A0}{1}
      sign=DKK|kr.
      for=en-er
      sign=ERN|Nfk
      for=en-fr
      decimal=,
      group=\u{202F}
      money={0}\u{A0}{1}
      for=en-ge
      decimal=,
      group=\u{202F}
      money={0}\u{A0}{1}
      sign=GEL|₾
      for=en-gh
      sign=GHS|GH₵
      for=en-gm
      sign=GMD|D
      for=en-id
      decimal=,
      group=.
      sign=IDR|Rp
      for=en-in
      groupSize=2
      for=en-ke
      sign=KES|Ksh
      for=en-ls
      sign=ZAR|R
      for=en-mg
      sign=MGA|Ar
      for=en-mo
      sign=MOP|MOP$
      for=en-mu
      sign=MUR|Rs
      for=en-mv
      money={1}\u{A0}{0}
      sign=MVR|Rf
      for=en-mw
      sign=MWK|MK
      for=en-my
      sign=MYR|RM
      for=en-ng
      sign=NGN|₦
      for=en-no
      decimal=,
      group=\u{A0}
      money={0}\u{A0}{1}
      sign=NOK|kr
      for=en-pg
      sign=PGK|K
      for=en-pk
      sign=PKR|Rs
      for=en-rw
      sign=RWF|RF
      for=en-sc
      sign=SCR|SR
      for=en-se
      decimal=,
      group=\u{A0}
      money={0}\u{A0}{1}
      sign=SEK|kr
      for=en-sl
      sign=SLE|Le
      for=en-sz
      sign=SZL|E
      for=en-to
      sign=TOP|T$
      for=en-tz
      sign=TZS|TSh
      for=en-ug
      sign=UGX|USh
      for=en-vu
      sign=VUV|VT
      for=en-ws
      sign=WST|WS$
      for=en-za
      decimal=,
      group=\u{A0}
      sign=ZAR|R
      for=en-zm
      sign=ZMW|K
      """
    case "es": """
      name=español
      decimal=,
      group=.
      groupSize=3
      money={0}\u{A0}{1}
      date={0} de {1} de {2}
      month={1} de {2}
      months=enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre
      for=es-419|es-br|es-bz|es-cu|es-mx|es-pr|es-sv|es-us
      decimal=.
      group=,
      money={1}{0}
      for=es-ar|es-cl|es-co|es-ec
      money={1}{0}
      for=es-bo
      money={1}{0}
      sign=BOB|Bs
      for=es-cr
      group=\u{A0}
      money={1}{0}
      sign=CRC|₡
      for=es-do
      decimal=.
      group=,
      money={1}{0}
      sign=DOP|RD$
      for=es-gt
      decimal=.
      group=,
      money={1}{0}
      sign=GTQ|Q
      for=es-hn
      decimal=.
      group=,
      money={1}{0}
      sign=HNL|L
      for=es-ni
      decimal=.
      group=,
      money={1}{0}
      sign=NIO|C$
      for=es-pa
      decimal=.
      group=,
      money={1}{0}
      sign=PAB|B/.
      for=es-pe
      decimal=.
      group=,
      money={1}\u{A0}{0}
      sign=PEN|S/
      months=enero|febrero|marzo|abril|mayo|junio|julio|agosto|setiembre|octubre|noviembre|diciembre
      monthsAlone=Enero|Febrero|Marzo|Abril|Mayo|Junio|Julio|Agosto|Setiembre|Octubre|Noviembre|Diciembre
      for=es-py
      money={1}\u{A0}{0}
      sign=PYG|Gs.
      for=es-uy
      money={1}\u{A0}{0}
      months=enero|febrero|marzo|abril|mayo|junio|julio|agosto|setiembre|octubre|noviembre|diciembre
      monthsAlone=Enero|Febrero|Marzo|Abril|Mayo|Junio|Julio|Agosto|Setiembre|Octubre|Noviembre|Diciembre
      for=es-ve
      money={1}{0}
      sign=VES|Bs.S
      """
    case "et": """
      name=eesti
      decimal=,
      group=\u{A0}
      groupSize=3
      money={0}\u{A0}{1}
      date={0}. {1} {2}
      month={1} {2}
      months=jaanuar|veebruar|märts|aprill|mai|juuni|juuli|august|september|oktoober|november|detsember
      dotted=dmy
      """
    case "eu": """
      name=euskara
      decimal=,
      group=.
      groupSize=3
      money={0}\u{A0}{1}
      date={2}(e)ko {1}ren {0}(a)
      month={2}(e)ko {1}
      months=urtarrila|otsaila|martxoa|apirila|maiatza|ekaina|uztaila|abuztua|iraila|urria|azaroa|abendua
      """
    case "fa": """
      name=فارسی
      decimal=.
      group=,
      groupSize=3
      money=\u{200E}{1}\u{A0}{0}
      sign=IRR|ریال
      date={0} {1} {2}
      month={1} {2}
      months=ژانویه|فوریه|مارس|آوریل|مه|ژوئن|ژوئیه|اوت|سپتامبر|اکتبر|نوامبر|دسامبر
      for=fa-af
      sign=AFN|؋
      months=جنوری|فبروری|مارچ|اپریل|می|جون|جولای|اگست|سپتمبر|اکتوبر|نومبر|دسمبر
      """
    case "fi": """
      name=suomi
      decimal=,
      group=\u{A0}
      groupSize=3
      money={0}\u{A0}{1}
      date={0}. {1} {2}
      month={3} {2}
      months=tammikuuta|helmikuuta|maaliskuuta|huhtikuuta|toukokuuta|kesäkuuta|heinäkuuta|elokuuta|syyskuuta|lokakuuta|marraskuuta|joulukuuta
      monthsAlone=tammikuu|helmikuu|maaliskuu|huhtikuu|toukokuu|kesäkuu|heinäkuu|elokuu|syyskuu|lokakuu|marraskuu|joulukuu
      dotted=dmy
      """
    case "fil": """
      name=Filipino
      decimal=.
      group=,
      groupSize=3
      money={1}{0}
      date={1} {0}, {2}
      month={1} {2}
      months=Enero|Pebrero|Marso|Abril|Mayo|Hunyo|Hulyo|Agosto|Setyembre|Oktubre|Nobyembre|Disyembre
      """
    case "fr": """
      name=français
      decimal=,
      group=\u{202F}
      groupSize=3
      money={0}\u{A0}{1}
      date={0} {1} {2}
      month={1} {2}
      months=janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre
      for=fr-bi
      sign=BIF|FBu
      for=fr-ca
      group=\u{A0}
      for=fr-cd
      sign=CDF|FC
      for=fr-ch
      group='
      dotted=dmy
      for=fr-dj
      sign=DJF|Fdj
      for=fr-dz
      sign=DZD|DA
      for=fr-gn
      sign=GNF|FG
      for=fr-ht
      sign=HTG|G
      for=fr-km
      sign=KMF|CF
      for=fr-lu
      group=.
      for=fr-mg
      sign=MGA|Ar
      for=fr-mr
      sign=MRU|UM
      for=fr-mu
      sign=MUR|Rs
      for=fr-nc|fr-pf|fr-wf
      sign=XPF|FCFP
      for=fr-rw
      decimal=.
      group=,
      sign=RWF|RF
      for=fr-sc
      sign=SCR|SR
      for=fr-sy
      sign=SYP|LS
      for=fr-tn
      sign=TND|DT
      for=fr-vu
      sign=VUV|VT
      """
    case "ga": """
      name=Gaeilge
      decimal=.
      group=,
      groupSize=3
      money={1}{0}
      date={0} {1} {2}
      month={1} {2}
      months=Eanáir|Feabhra|Márta|Aibreán|Bealtaine|Meitheamh|Iúil|Lúnasa|Meán Fómhair|Deireadh Fómhair|Samhain|Nollaig
      """
    case "gl": """
      name=galego
      decimal=,
      group=\u{A0}
      groupSize=3
      money={0}\u{A0}{1}
      date={0} de {1} de {2}
      month={1} de {2}
      months=xaneiro|febreiro|marzo|abril|maio|xuño|xullo|agosto|setembro|outubro|novembro|decembro
      """
    case "gu": """
      name=ગુજરાતી
      decimal=.
      group=,
      groupSize=2
      money={1}{0}
      date={0} {1}, {2}
      month={1} {2}
      months=જાન્યુઆરી|ફેબ્રુઆરી|માર્ચ|એપ્રિલ|મે|જૂન|જુલાઈ|ઑગસ્ટ|સપ્ટેમ્બર|ઑક્ટોબર|નવેમ્બર|ડિસેમ્બર
      """
    case "ha": """
      name=Hausa
      decimal=.
      group=,
      groupSize=3
      money={1}\u{A0}{0}
      sign=NGN|₦
      date={0} {1}, {2}
      month={1} {2}
      months=Janairu|Faburairu|Maris|Afirilu|Mayu|Yuni|Yuli|Agusta|Satumba|Oktoba|Nuwamba|Disamba
      for=ha-arab
      name=
      date={2} {1} {0}
      month={2} {1}
      months=جَنَيْرُ|ڢَبْرَيْرُ|مَرِسْ|أَڢْرِلُ|مَيُ|يُونِ|يُولِ|أَغُسْتَ|سَتُمْبَ|أُكْتوُبَ|نُوَمْبَ|دِسَمْبَ
      for=ha-arab-ng
      date={2} {1} {0}
      month={2} {1}
      months=جَنَيْرُ|ڢَبْرَيْرُ|مَرِسْ|أَڢْرِلُ|مَيُ|يُونِ|يُولِ|أَغُسْتَ|سَتُمْبَ|أُكْتوُبَ|نُوَمْبَ|دِسَمْبَ
      for=ha-arab-sd|ha-sd
      sign=
      date={2} {1} {0}
      month={2} {1}
      months=جَنَيْرُ|ڢَبْرَيْرُ|مَرِسْ|أَڢْرِلُ|مَيُ|يُونِ|يُولِ|أَغُسْتَ|سَتُمْبَ|أُكْتوُبَ|نُوَمْبَ|دِسَمْبَ
      for=ha-gh
      sign=GHS|GH₵
      for=ha-ne
      sign=
      """
    case "he": """
      name=עברית
      decimal=.
      group=,
      groupSize=3
      money=\u{200F}{0}\u{A0}\u{200F}{1}
      date={0} ב{1} {2}
      month={1} {2}
      months=ינואר|פברואר|מרץ|אפריל|מאי|יוני|יולי|אוגוסט|ספטמבר|אוקטובר|נובמבר|דצמבר
      dotted=dmy
      """
    case "hi": """
      name=हिन्दी
      decimal=.
      group=,
      groupSize=2
      money={1}{0}
      date={0} {1} {2}
      month={1} {2}
      months=जनवरी|फ़रवरी|मार्च|अप्रैल|मई|जून|जुलाई|अगस्त|सितंबर|अक्टूबर|नवंबर|दिसंबर
      for=hi-latn
      name=Hindi (Latin)
      date={0} {1}, {2}
      months=January|February|March|April|May|June|July|August|September|October|November|December
      for=hi-latn-in
      date={0} {1}, {2}
      months=January|February|March|April|May|June|July|August|September|October|November|December
      """
    case "hr": """
      name=hrvatski
      decimal=,
      group=.
      groupSize=3
      money={0}\u{A0}{1}
      date={0}. {1} {2}.
      month={3} {2}.
      months=siječnja|veljače|ožujka|travnja|svibnja|lipnja|srpnja|kolovoza|rujna|listopada|studenoga|prosinca
      monthsAlone=siječanj|veljača|ožujak|travanj|svibanj|lipanj|srpanj|kolovoz|rujan|listopad|studeni|prosinac
      dotted=dmy
      for=hr-ba
      sign=BAM|KM
      """
    case "hu": """
      name=magyar
      decimal=,
      group=\u{A0}
      groupSize=3
      money={0}\u{A0}{1}
      sign=HUF|Ft
      date={2}. {1} {0}.
      month={2}. {1}
      months=január|február|március|április|május|június|július|augusztus|szeptember|október|november|december
      """
    case "hy": """
      name=հայերեն
      decimal=,
      group=\u{A0}
      groupSize=3
      money={0}\u{A0}{1}
      sign=AMD|֏
      date={2} թ. {1} {0}
      month={2} թ․ {3}
      months=հունվարի|փետրվարի|մարտի|ապրիլի|մայիսի|հունիսի|հուլիսի|օգոստոսի|սեպտեմբերի|հոկտեմբերի|նոյեմբերի|դեկտեմբերի
      monthsAlone=հունվար|փետրվար|մարտ|ապրիլ|մայիս|հունիս|հուլիս|օգոստոս|սեպտեմբեր|հոկտեմբեր|նոյեմբեր|դեկտեմբեր
      dotted=dmy
      """
    case "id": """
      name=Indonesia
      decimal=,
      group=.
      groupSize=3
      money={1}{0}
      sign=IDR|Rp
      date={0} {1} {2}
      month={1} {2}
      months=Januari|Februari|Maret|April|Mei|Juni|Juli|Agustus|September|Oktober|November|Desember
      """
    case "ig": """
      name=Asụsụ Igbo
      decimal=.
      group=,
      groupSize=3
      money={1}{0}
      sign=NGN|₦
      date={0} {1} {2}
      month={1} {2}
      months=Jenụwarị|Febrụwarị|Maachị|Epreel|Mee|Jun|Julaị|Ọgọọst|Septemba|Ọktoba|Novemba|Disemba
      """
    case "is": """
      name=íslenska
      decimal=,
      group=.
      groupSize=3
      money={0}\u{A0}{1}
      sign=ISK|kr.
      date={0}. {1} {2}
      month={1} {2}
      months=janúar|febrúar|mars|apríl|maí|júní|júlí|ágúst|september|október|nóvember|desember
      dotted=dmy
      """
    case "it": """
      name=italiano
      decimal=,
      group=.
      groupSize=3
      money={0}\u{A0}{1}
      date={0} {1} {2}
      month={1} {2}
      months=gennaio|febbraio|marzo|aprile|maggio|giugno|luglio|agosto|settembre|ottobre|novembre|dicembre
      for=it-ch
      decimal=.
      group='
      money={1}\u{A0}{0}
      dotted=dmy
      """
    case "ja": """
      name=日本語
      decimal=.
      group=,
      groupSize=3
      money={1}{0}
      sign=JPY|￥
      date={2}年{4}月{0}日
      month={2}年{4}月
      months=1月|2月|3月|4月|5月|6月|7月|8月|9月|10月|11月|12月
      """
    case "jv": """
      name=Jawa
      decimal=,
      group=.
      groupSize=3
      money={1}\u{A0}{0}
      sign=IDR|Rp
      date={0} {1} {2}
      month={1} {2}
      months=Januari|Februari|Maret|April|Mei|Juni|Juli|Agustus|September|Oktober|November|Desember
      """
    case "ka": """
      name=ქართული
      decimal=,
      group=\u{A0}
      groupSize=3
      money={0}\u{A0}{1}
      sign=GEL|₾
      date={0} {1}, {2}
      month={1}, {2}
      months=იანვარი|თებერვალი|მარტი|აპრილი|მაისი|ივნისი|ივლისი|აგვისტო|სექტემბერი|ოქტომბერი|ნოემბერი|დეკემბერი
      dotted=dmy
      """
    case "kk": """
      name=қазақ тілі
      decimal=,
      group=\u{A0}
      groupSize=3
      money={0}\u{A0}{1}
      sign=KZT|₸
      date={2}\u{202F}ж. {0} {1}
      month={2}\u{202F}ж. {1}
      months=қаңтар|ақпан|наурыз|сәуір|мамыр|маусым|шілде|тамыз|қыркүйек|қазан|қараша|желтоқсан
      monthsAlone=Қаңтар|Ақпан|Наурыз|Сәуір|Мамыр|Маусым|Шілде|Тамыз|Қыркүйек|Қазан|Қараша|Желтоқсан
      dotted=dmy
      for=kk-arab
      name=قازاق ءتىلى (اراب جازۋى)
      decimal=.
      money={0}{1}
      sign=
      date={2}، {0}-{1}
      month={2} {1}
      months=قاڭتار|اقپان|ناۋرىز|ءساۋىر|مامىر|ماۋسىم|شىلدە|تامىز|قىركۇيەك|قازان|قاراشا|جەلتوقسان
      monthsAlone=
      dotted=
      for=kk-arab-cn|kk-cn
      decimal=.
      money={0}{1}
      sign=
      date={2}، {0}-{1}
      month={2} {1}
      months=قاڭتار|اقپان|ناۋرىز|ءساۋىر|مامىر|ماۋسىم|شىلدە|تامىز|قىركۇيەك|قازان|قاراشا|جەلتوقسان
      monthsAlone=
      dotted=
      for=kk-cyrl
      name=қазақ тілі (кирилл жазуы)
      for=kk-cyrl-kz|kk-kz
      """
    case "km": """
      name=ខ្មែរ
      decimal=.
      group=,
      groupSize=3
      money={0}{1}
      sign=KHR|៛
      date={0} {1} {2}
      month={1} {2}
      months=មករា|កុម្ភៈ|មីនា|មេសា|ឧសភា|មិថុនា|កក្កដា|សីហា|កញ្ញា|តុលា|វិច្ឆិកា|ធ្នូ
      """
    case "kn": """
      name=ಕನ್ನಡ
      decimal=.
      group=,
      groupSize=3
      money={1}{0}
      date={1} {0}, {2}
      month={1} {2}
      months=ಜನವರಿ|ಫೆಬ್ರವರಿ|ಮಾರ್ಚ್|ಏಪ್ರಿಲ್|ಮೇ|ಜೂನ್|ಜುಲೈ|ಆಗಸ್ಟ್|ಸೆಪ್ಟೆಂಬರ್|ಅಕ್ಟೋಬರ್|ನವೆಂಬರ್|ಡಿಸೆಂಬರ್
      """
    case "ko": """
      name=한국어
      decimal=.
      group=,
      groupSize=3
      money={1}{0}
      date={2}년 {1} {0}일
      month={2}년 {1}
      months=1월|2월|3월|4월|5월|6월|7월|8월|9월|10월|11월|12월
      """
    case "lt": """
      name=lietuvių
      decimal=,
      group=\u{A0}
      groupSize=3
      money={0}\u{A0}{1}
      date={2} m. {1} {0} d.
      month={2} m. {3}
      months=sausio|vasario|kovo|balandžio|gegužės|birželio|liepos|rugpjūčio|rugsėjo|spalio|lapkričio|gruodžio
      monthsAlone=sausis|vasaris|kovas|balandis|gegužė|birželis|liepa|rugpjūtis|rugsėjis|spalis|lapkritis|gruodis
      """
    case "lv": """
      name=latviešu
      decimal=,
      group=\u{A0}
      groupSize=3
      money={0}\u{A0}{1}
      date={2}. gada {0}. {1}
      month={2}. gada. {1}
      months=janvāris|februāris|marts|aprīlis|maijs|jūnijs|jūlijs|augusts|septembris|oktobris|novembris|decembris
      dotted=dmy
      """
    case "mk": """
      name=македонски
      decimal=,
      group=.
      groupSize=3
      money={0}\u{A0}{1}
      sign=MKD|ден.
      date={0} {1} {2}\u{202F}г.
      month={1} {2}\u{202F}г.
      months=јануари|февруари|март|април|мај|јуни|јули|август|септември|октомври|ноември|декември
      dotted=dmy
      """
    case "ml": """
      name=മലയാളം
      decimal=.
      group=,
      groupSize=2
      money={1}{0}
      date={2} {1} {0}
      month={2} {1}
      months=ജനുവരി|ഫെബ്രുവരി|മാർച്ച്|ഏപ്രിൽ|മേയ്|ജൂൺ|ജൂലൈ|ഓഗസ്റ്റ്|സെപ്റ്റംബർ|ഒക്\u{200C}ടോബർ|നവംബർ|ഡിസംബർ
      """
    case "mr": """
      name=मराठी
      decimal=.
      group=,
      groupSize=2
      money={1}{0}
      date={0} {1}, {2}
      month={1} {2}
      months=जानेवारी|फेब्रुवारी|मार्च|एप्रिल|मे|जून|जुलै|ऑगस्ट|सप्टेंबर|ऑक्टोबर|नोव्हेंबर|डिसेंबर
      """
    case "ms": """
      name=Melayu
      decimal=.
      group=,
      groupSize=3
      money={1}{0}
      sign=MYR|RM
      date={0} {1} {2}
      month={1} {2}
      months=Januari|Februari|Mac|April|Mei|Jun|Julai|Ogos|September|Oktober|November|Disember
      for=ms-arab
      name=بهاس ملايو (عرب)
      month={2} {1}
      months=جانواري|فيبواري|مچ|اڤريل|مي|جون|جولاي|ݢوس|سيڤتيمبر|اوکتوبر|نوۏيمبر|ديسيمبر
      for=ms-arab-bn
      decimal=,
      group=.
      money={1}\u{A0}{0}
      sign=
      month={2} {1}
      months=جانواري|فيبواري|مچ|اڤريل|مي|جون|جولاي|ݢوس|سيڤتيمبر|اوکتوبر|نوۏيمبر|ديسيمبر
      for=ms-arab-my
      month={2} {1}
      months=جانواري|فيبواري|مچ|اڤريل|مي|جون|جولاي|ݢوس|سيڤتيمبر|اوکتوبر|نوۏيمبر|ديسيمبر
      for=ms-bn
      decimal=,
      group=.
      money={1}\u{A0}{0}
      sign=
      for=ms-id
      decimal=,
      group=.
      sign=IDR|Rp
      for=ms-sg
      sign=
      """
    case "mt": """
      name=Malti
      decimal=.
      group=,
      groupSize=3
      money={1}{0}
      date={0} ta’ {1} {2}
      month={1} {2}
      months=Jannar|Frar|Marzu|April|Mejju|Ġunju|Lulju|Awwissu|Settembru|Ottubru|Novembru|Diċembru
      """
    case "my": """
      name=မြန်မာ
      decimal=.
      group=,
      groupSize=3
      money={0}\u{A0}{1}
      sign=MMK|K
      date={2} {1} {0}
      month={2} {1}
      months=ဇန်နဝါရီ|ဖေဖော်ဝါရီ|မတ်|ဧပြီ|မေ|ဇွန်|ဇူလိုင်|ဩဂုတ်|စက်တင်ဘာ|အောက်တိုဘာ|နိုဝင်ဘာ|ဒီဇင်ဘာ
      """
    case "nb": """
      name=norsk bokmål
      decimal=,
      group=\u{A0}
      groupSize=3
      money={0}\u{A0}{1}
      sign=NOK|kr
      date={0}. {1} {2}
      month={1} {2}
      months=januar|februar|mars|april|mai|juni|juli|august|september|oktober|november|desember
      dotted=dmy
      """
    case "ne": """
      name=नेपाली
      decimal=.
      group=,
      groupSize=2
      money={1}\u{A0}{0}
      sign=NPR|नेरू
      date={2} {1} {0}
      month={2} {1}
      months=जनवरी|फेब्रुअरी|मार्च|अप्रिल|मे|जुन|जुलाई|अगस्ट|सेप्टेम्बर|अक्टोबर|नोभेम्बर|डिसेम्बर
      for=ne-in
      sign=
      """
    case "nl": """
      name=Nederlands
      decimal=,
      group=.
      groupSize=3
      money={1}\u{A0}{0}
      date={0} {1} {2}
      month={1} {2}
      months=januari|februari|maart|april|mei|juni|juli|augustus|september|oktober|november|december
      for=nl-aw
      sign=AWG|Afl.
      """
    case "nn": """
      name=norsk nynorsk
      decimal=,
      group=\u{A0}
      groupSize=3
      money={0}\u{A0}{1}
      sign=NOK|kr
      date={0}. {1} {2}
      month={1} {2}
      months=januar|februar|mars|april|mai|juni|juli|august|september|oktober|november|desember
      dotted=dmy
      """
    case "no": """
      name=norsk
      decimal=,
      group=\u{A0}
      groupSize=3
      money={0}\u{A0}{1}
      sign=NOK|kr
      date={0}. {1} {2}
      month={1} {2}
      months=januar|februar|mars|april|mai|juni|juli|august|september|oktober|november|desember
      dotted=dmy
      """
    case "om": """
      name=Oromoo
      decimal=.
      group=,
      groupSize=3
      money={1}{0}
      sign=ETB|Br
      date={1} {0}, {2}
      month={1} {2}
      months=Amajjii|Guraandhala|Bitootessa|Eebila|Caamsaa|Waxabajjii|Adoolessa|Hagayya|Fulbaana|Onkoloolessa|Sadaasa|Mudde
      for=om-ke
      sign=KES|Ksh
      """
    case "or": """
      name=ଓଡ଼ିଆ
      decimal=.
      group=,
      groupSize=2
      money={1}{0}
      date={1} {0}, {2}
      month={1} {2}
      months=ଜାନୁଆରୀ|ଫେବୃଆରୀ|ମାର୍ଚ୍ଚ|ଅପ୍ରେଲ|ମଇ|ଜୁନ|ଜୁଲାଇ|ଅଗଷ୍ଟ|ସେପ୍ଟେମ୍ବର|ଅକ୍ଟୋବର|ନଭେମ୍ବର|ଡିସେମ୍ବର
      """
    case "pa": """
      name=ਪੰਜਾਬੀ
      decimal=.
      group=,
      groupSize=2
      money={1}{0}
      date={0} {1} {2}
      month={1} {2}
      months=ਜਨਵਰੀ|ਫ਼ਰਵਰੀ|ਮਾਰਚ|ਅਪ੍ਰੈਲ|ਮਈ|ਜੂਨ|ਜੁਲਾਈ|ਅਗਸਤ|ਸਤੰਬਰ|ਅਕਤੂਬਰ|ਨਵੰਬਰ|ਦਸੰਬਰ
      for=pa-arab
      name=پنجابی (عربی)
      groupSize=3
      money={1}\u{A0}{0}
      month={2} {1}
      months=جنوری|فروری|مارچ|اپریل|مئ|جون|جولائی|اگست|ستمبر|اکتوبر|نومبر|دسمبر
      for=pa-arab-pk|pa-pk
      groupSize=3
      money={1}\u{A0}{0}
      sign=PKR|ر
      month={2} {1}
      months=جنوری|فروری|مارچ|اپریل|مئ|جون|جولائی|اگست|ستمبر|اکتوبر|نومبر|دسمبر
      for=pa-guru
      name=ਪੰਜਾਬੀ (ਗੁਰਮੁਖੀ)
      for=pa-guru-in|pa-in
      """
    case "pl": """
      name=polski
      decimal=,
      group=\u{A0}
      groupSize=3
      money={0}\u{A0}{1}
      sign=PLN|zł
      date={0} {1} {2}
      month={3} {2}
      months=stycznia|lutego|marca|kwietnia|maja|czerwca|lipca|sierpnia|września|października|listopada|grudnia
      monthsAlone=styczeń|luty|marzec|kwiecień|maj|czerwiec|lipiec|sierpień|wrzesień|październik|listopad|grudzień
      dotted=dmy
      """
    case "ps": """
      name=پښتو
      decimal=,
      group=.
      groupSize=3
      money={1}\u{A0}{0}
      sign=AFN|؋
      date={0} {1} {2}
      month={2} {1}
      months=جنوري|فبروري|مارچ|اپریل|مۍ|جون|جولای|اګست|سېپتمبر|اکتوبر|نومبر|دسمبر
      monthsAlone=جنوري|فېبروري|مارچ|اپریل|مۍ|جون|جولای|اګست|سپتمبر|اکتوبر|نومبر|دسمبر
      for=ps-pk
      sign=
      """
    case "pt": """
      name=português
      decimal=,
      group=.
      groupSize=3
      money={1}\u{A0}{0}
      date={0} de {1} de {2}
      month={1} de {2}
      months=janeiro|fevereiro|março|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro
      for=pt-ao
      group=\u{A0}
      money={0}\u{A0}{1}
      sign=AOA|Kz
      for=pt-ch|pt-cv|pt-gq|pt-gw|pt-lu|pt-pt
      group=\u{A0}
      money={0}\u{A0}{1}
      for=pt-mo
      group=\u{A0}
      money={0}\u{A0}{1}
      sign=MOP|MOP$
      for=pt-mz
      group=\u{A0}
      money={0}\u{A0}{1}
      sign=MZN|MTn
      for=pt-st
      group=\u{A0}
      money={0}\u{A0}{1}
      sign=STN|Db
      for=pt-tl
      group=\u{A0}
      money={0}\u{A0}{1}
      sign=USD|US$
      """
    case "ro": """
      name=română
      decimal=,
      group=.
      groupSize=3
      money={0}\u{A0}{1}
      date={0} {1} {2}
      month={1} {2}
      months=ianuarie|februarie|martie|aprilie|mai|iunie|iulie|august|septembrie|octombrie|noiembrie|decembrie
      dotted=dmy
      for=ro-md
      sign=MDL|L
      """
    case "ru": """
      name=русский
      decimal=,
      group=\u{A0}
      groupSize=3
      money={0}\u{A0}{1}
      sign=RUB|₽
      date={0} {1} {2}\u{202F}г.
      month={3} {2}\u{202F}г.
      months=января|февраля|марта|апреля|мая|июня|июля|августа|сентября|октября|ноября|декабря
      monthsAlone=январь|февраль|март|апрель|май|июнь|июль|август|сентябрь|октябрь|ноябрь|декабрь
      dotted=dmy
      for=ru-by
      sign=BYN|Br
      for=ru-kg
      sign=KGS|сом
      for=ru-kz
      sign=KZT|₸
      for=ru-md
      sign=MDL|L
      for=ru-ua
      sign=UAH|₴
      """
    case "sd": """
      name=سنڌي
      decimal=.
      group=,
      groupSize=3
      money={1}\u{A0}{0}
      sign=PKR|Rs
      date={2} {1} {0}
      month={2} {1}
      months=جنوري|فيبروري|مارچ|اپريل|مئي|جون|جولاءِ|آگسٽ|سيپٽمبر|آڪٽوبر|نومبر|ڊسمبر
      for=sd-arab
      name=سنڌي (عربي)
      for=sd-arab-pk|sd-pk
      for=sd-deva
      name=सिन्धी (देवनागिरी)
      sign=
      date={1} {0}, {2}
      month={1} {2}
      months=जनवरी|फेबरवरी|मार्चु|अप्रेल|मई|जून|जुलाई|आगस्ट|सप्टेंबर|आक्टोबर|नवंबर|डिसंबर
      monthsAlone=जनवरी|फेबरवरी|मार्चु|अप्रेल|मई|जून|जुलाई|आगस्ट|सप्टेंबर|ऑक्टोबर|नवंबर|डिसंबर
      for=sd-deva-in|sd-in
      sign=
      date={1} {0}, {2}
      month={1} {2}
      months=जनवरी|फेबरवरी|मार्चु|अप्रेल|मई|जून|जुलाई|आगस्ट|सप्टेंबर|आक्टोबर|नवंबर|डिसंबर
      monthsAlone=जनवरी|फेबरवरी|मार्चु|अप्रेल|मई|जून|जुलाई|आगस्ट|सप्टेंबर|ऑक्टोबर|नवंबर|डिसंबर
      """
    case "si": """
      name=සිංහල
      decimal=.
      group=,
      groupSize=3
      money={1}{0}
      sign=LKR|රු.
      date={2} {1} {0}
      month={2} {1}
      months=දුරුතු|නවම්|මැදින්|බක්|වෙසක්|පොසොන්|ඇසළ|නිකිණි|බිනර|වප්|ඉල්|උඳුවප්
      """
    case "sk": """
      name=slovenčina
      decimal=,
      group=\u{A0}
      groupSize=3
      money={0}\u{A0}{1}
      date={0}. {1} {2}
      month={3} {2}
      months=januára|februára|marca|apríla|mája|júna|júla|augusta|septembra|októbra|novembra|decembra
      monthsAlone=január|február|marec|apríl|máj|jún|júl|august|september|október|november|december
      dotted=dmy
      """
    case "sl": """
      name=slovenščina
      decimal=,
      group=.
      groupSize=3
      money={0}\u{A0}{1}
      date={0}. {1} {2}
      month={1} {2}
      months=januar|februar|marec|april|maj|junij|julij|avgust|september|oktober|november|december
      dotted=dmy
      """
    case "so": """
      name=Soomaali
      decimal=.
      group=,
      groupSize=3
      money={1}{0}
      sign=SOS|S
      date={1} {0}, {2}
      month={1} {2}
      months=Janaayo|Febraayo|Maarso|Abriil|Maayo|Juun|Luulyo|Agosto|Sebtembar|Oktoobar|Noofeembar|Diseembar
      monthsAlone=Jannaayo|Febraayo|Maarso|Abriil|Maayo|Juun|Luulyo|Ogosto|Sebteembar|Oktoobar|Noofeembar|Diseembar
      for=so-dj
      sign=DJF|Fdj
      for=so-et
      sign=ETB|Br
      for=so-ke
      sign=KES|Ksh
      """
    case "sq": """
      name=shqip
      decimal=,
      group=\u{A0}
      groupSize=3
      money={0}\u{A0}{1}
      sign=ALL|Lekë
      date={0} {1} {2}
      month={1} {2}
      months=janar|shkurt|mars|prill|maj|qershor|korrik|gusht|shtator|tetor|nëntor|dhjetor
      dotted=dmy
      for=sq-mk
      sign=MKD|den
      for=sq-xk
      sign=
      """
    case "sr": """
      name=српски
      decimal=,
      group=.
      groupSize=3
      money={0}\u{A0}{1}
      date={0}. {1} {2}.
      month={1} {2}.
      months=јануар|фебруар|март|април|мај|јун|јул|август|септембар|октобар|новембар|децембар
      dotted=dmy
      for=sr-cyrl
      name=српски (ћирилица)
      for=sr-cyrl-ba|sr-ba
      sign=BAM|КМ
      for=sr-cyrl-me|sr-cyrl-rs|sr-rs|sr-cyrl-xk|sr-xk
      for=sr-latn
      name=srpski (latinica)
      months=januar|februar|mart|april|maj|jun|jul|avgust|septembar|oktobar|novembar|decembar
      for=sr-latn-ba
      sign=BAM|KM
      months=januar|februar|mart|april|maj|jun|jul|avgust|septembar|oktobar|novembar|decembar
      for=sr-latn-me|sr-me|sr-latn-rs|sr-latn-xk
      months=januar|februar|mart|april|maj|jun|jul|avgust|septembar|oktobar|novembar|decembar
      """
    case "su": """
      name=Basa Sunda
      decimal=,
      group=.
      groupSize=3
      money={1}{0}
      sign=IDR|Rp
      date={0} {1} {2}
      month={1} {2}
      months=Januari|Pébruari|Maret|April|Méi|Juni|Juli|Agustus|Séptémber|Oktober|Nopémber|Désémber
      for=su-latn
      name=Basa Sunda (Basa Latin)
      for=su-latn-id|su-id
      """
    case "sv": """
      name=svenska
      decimal=,
      group=\u{A0}
      groupSize=3
      money={0}\u{A0}{1}
      sign=SEK|kr
      date={0} {1} {2}
      month={1} {2}
      months=januari|februari|mars|april|maj|juni|juli|augusti|september|oktober|november|december
      for=sv-ax|sv-fi
      sign=
      dotted=dmy
      """
    case "sw": """
      name=Kiswahili
      decimal=.
      group=,
      groupSize=3
      money={1}\u{A0}{0}
      sign=TZS|TSh
      date={0} {1} {2}
      month={1} {2}
      months=Januari|Februari|Machi|Aprili|Mei|Juni|Julai|Agosti|Septemba|Oktoba|Novemba|Desemba
      for=sw-cd
      decimal=,
      group=.
      sign=CDF|FC
      for=sw-ke
      sign=KES|Ksh
      for=sw-ug
      sign=UGX|USh
      """
    case "ta": """
      name=தமிழ்
      decimal=.
      group=,
      groupSize=2
      money={1}\u{A0}{0}
      date={0} {1}, {2}
      month={1} {2}
      months=ஜனவரி|பிப்ரவரி|மார்ச்|ஏப்ரல்|மே|ஜூன்|ஜூலை|ஆகஸ்ட்|செப்டம்பர்|அக்டோபர்|நவம்பர்|டிசம்பர்
      for=ta-lk
      sign=LKR|Rs.
      for=ta-my
      groupSize=3
      sign=MYR|RM
      for=ta-sg
      groupSize=3
      """
    case "te": """
      name=తెలుగు
      decimal=.
      group=,
      groupSize=2
      money={1}{0}
      date={0} {1}, {2}
      month={1} {2}
      months=జనవరి|ఫిబ్రవరి|మార్చి|ఏప్రిల్|మే|జూన్|జులై|ఆగస్టు|సెప్టెంబర్|అక్టోబర్|నవంబర్|డిసెంబర్
      """
    case "th": """
      name=ไทย
      decimal=.
      group=,
      groupSize=3
      money={1}{0}
      sign=THB|฿
      date={0} {1} ค.ศ. {2}
      month={1} {2}
      months=มกราคม|กุมภาพันธ์|มีนาคม|เมษายน|พฤษภาคม|มิถุนายน|กรกฎาคม|สิงหาคม|กันยายน|ตุลาคม|พฤศจิกายน|ธันวาคม
      """
    case "tr": """
      name=Türkçe
      decimal=,
      group=.
      groupSize=3
      money={1}{0}
      sign=TRY|₺
      date={0} {1} {2}
      month={1} {2}
      months=Ocak|Şubat|Mart|Nisan|Mayıs|Haziran|Temmuz|Ağustos|Eylül|Ekim|Kasım|Aralık
      dotted=dmy
      for=tr-cy
      sign=
      """
    case "uk": """
      name=українська
      decimal=,
      group=\u{A0}
      groupSize=3
      money={0}\u{A0}{1}
      sign=UAH|₴
      date={0} {1} {2}\u{202F}р.
      month={3} {2}\u{202F}р.
      months=січня|лютого|березня|квітня|травня|червня|липня|серпня|вересня|жовтня|листопада|грудня
      monthsAlone=січень|лютий|березень|квітень|травень|червень|липень|серпень|вересень|жовтень|листопад|грудень
      dotted=dmy
      """
    case "ur": """
      name=اردو
      decimal=.
      group=,
      groupSize=3
      money={1}{0}
      sign=PKR|Rs
      date={0} {1}، {2}
      month={1} {2}
      months=جنوری|فروری|مارچ|اپریل|مئی|جون|جولائی|اگست|ستمبر|اکتوبر|نومبر|دسمبر
      for=ur-in
      sign=
      """
    case "uz": """
      name=o‘zbek
      decimal=,
      group=\u{A0}
      groupSize=3
      money={0}\u{A0}{1}
      sign=UZS|soʻm
      date={0}-{1}, {2}
      month={1}, {2}
      months=yanvar|fevral|mart|aprel|may|iyun|iyul|avgust|sentabr|oktabr|noyabr|dekabr
      monthsAlone=Yanvar|Fevral|Mart|Aprel|May|Iyun|Iyul|Avgust|Sentabr|Oktabr|Noyabr|Dekabr
      for=uz-arab
      name=اوزبیک (عربی)
      group=.
      money={1}\u{A0}{0}
      sign=
      date={0} نچی {1} {2}
      month={2} {1}
      months=جنوری|فبروری|مارچ|اپریل|می|جون|جولای|اگست|سپتمبر|اکتوبر|نومبر|دسمبر
      monthsAlone=
      for=uz-arab-af|uz-af
      group=.
      money={1}\u{A0}{0}
      sign=AFN|؋
      date={0} نچی {1} {2}
      month={2} {1}
      months=جنوری|فبروری|مارچ|اپریل|می|جون|جولای|اگست|سپتمبر|اکتوبر|نومبر|دسمبر
      monthsAlone=
      for=uz-cyrl
      name=ўзбекча (Кирил)
      sign=UZS|сўм
      date={0} {1}, {2}
      months=январ|феврал|март|апрел|май|июн|июл|август|сентябр|октябр|ноябр|декабр
      monthsAlone=
      for=uz-cyrl-uz
      sign=UZS|сўм
      date={0} {1}, {2}
      months=январ|феврал|март|апрел|май|июн|июл|август|сентябр|октябр|ноябр|декабр
      monthsAlone=
      for=uz-latn
      name=o‘zbek (lotin)
      for=uz-latn-uz|uz-uz
      """
    case "vi": """
      name=Tiếng Việt
      decimal=,
      group=.
      groupSize=3
      money={0}\u{A0}{1}
      date={0} {1}, {2}
      month={1} năm {2}
      months=tháng 1|tháng 2|tháng 3|tháng 4|tháng 5|tháng 6|tháng 7|tháng 8|tháng 9|tháng 10|tháng 11|tháng 12
      monthsAlone=Tháng 1|Tháng 2|Tháng 3|Tháng 4|Tháng 5|Tháng 6|Tháng 7|Tháng 8|Tháng 9|Tháng 10|Tháng 11|Tháng 12
      """
    case "yo": """
      name=Èdè Yorùbá
      decimal=.
      group=,
      groupSize=3
      money={1}{0}
      sign=NGN|₦
      date={0} {1} {2}
      month={1} {2}
      months=Oṣù Ṣẹ́rẹ́|Oṣù Èrèlè|Oṣù Ẹrẹ̀nà|Oṣù Ìgbé|Oṣù Ẹ̀bibi|Oṣù Òkúdu|Oṣù Agẹmọ|Oṣù Ògún|Oṣù Owewe|Oṣù Ọ̀wàrà|Oṣù Bélú|Oṣù Ọ̀pẹ̀
      for=yo-bj
      sign=
      months=Oshù Shɛ́rɛ́|Oshù Èrèlè|Oshù Ɛrɛ̀nà|Oshù Ìgbé|Oshù Ɛ̀bibi|Oshù Òkúdu|Oshù Agɛmɔ|Oshù Ògún|Oshù Owewe|Oshù Ɔ̀wàrà|Oshù Bélú|Oshù Ɔ̀pɛ̀
      """
    case "yue": """
      name=粵語
      decimal=.
      group=,
      groupSize=3
      money={1}{0}
      date={2}年{4}月{0}日
      month={2}年{4}月
      months=1月|2月|3月|4月|5月|6月|7月|8月|9月|10月|11月|12月
      for=yue-hans
      name=粤语 (简体)
      for=yue-hans-cn|yue-cn|yue-hant-cn|yue-hant-hk|yue-hk|yue-hant-mo|yue-mo
      for=yue-hant
      name=粵語 (繁體)
      """
    case "zh": """
      name=中文
      decimal=.
      group=,
      groupSize=3
      money={1}{0}
      date={2}年{4}月{0}日
      month={2}年{4}月
      months=一月|二月|三月|四月|五月|六月|七月|八月|九月|十月|十一月|十二月
      for=zh-hans
      name=中文 (简体)
      for=zh-hans-cn|zh-cn|zh-hans-hk|zh-hans-my|zh-my|zh-hans-sg|zh-sg
      for=zh-hans-mo
      sign=MOP|MOP$
      for=zh-hant
      name=中文 (繁體)
      months=1月|2月|3月|4月|5月|6月|7月|8月|9月|10月|11月|12月
      for=zh-hant-hk|zh-hk|zh-hant-my|zh-hant-tw|zh-tw
      months=1月|2月|3月|4月|5月|6月|7月|8月|9月|10月|11月|12月
      for=zh-hant-mo|zh-mo
      sign=MOP|MOP$
      months=1月|2月|3月|4月|5月|6月|7月|8月|9月|10月|11月|12月
      for=zh-latn
      name=
      money={1}\u{A0}{0}
      date={2} {1} {0}
      month={2} {1}
      months=M01|M02|M03|M04|M05|M06|M07|M08|M09|M10|M11|M12
      for=zh-latn-cn
      money={1}\u{A0}{0}
      date={2} {1} {0}
      month={2} {1}
      months=M01|M02|M03|M04|M05|M06|M07|M08|M09|M10|M11|M12
      """
    case "zu": """
      name=isiZulu
      decimal=.
      group=,
      groupSize=3
      money={1}{0}
      sign=ZAR|R
      date={1} {0}, {2}
      month={1} {2}
      months=Januwari|Februwari|Mashi|Ephreli|Meyi|Juni|Julayi|Agasti|Septhemba|Okthoba|Novemba|Disemba
      """
    default: nil
    }
  }
}
