// Written by Scripts/generate_tables.py (make tables). Do not edit.

extension Language {
  package static func named(_ tag: String) -> Language? {
    switch tag {
    case "zh": chinese
    case "en": english
    case "fr": french
    default: nil
    }
  }
}

/// Country names from Unicode CLDR (PyPI babel) and ISO 3166-1 (PyPI pycountry).
extension Tables {
  static func countries(in tag: String) -> Countries.Names {
    switch tag {
    case "zh": chinese
    case "fr": french
    default: english
    }
  }

  private static let chinese = Countries.Names(
    """
    BT|不丹
    TL|东帝汶
    CN|中国
    MO|中国澳门特别行政区|澳门|中国澳门
    HK|中国香港特别行政区|香港|中国香港
    CF|中非共和国
    DK|丹麦
    UA|乌克兰
    UZ|乌兹别克斯坦
    UG|乌干达
    UY|乌拉圭
    TD|乍得
    YE|也门
    AM|亚美尼亚
    IL|以色列
    IQ|伊拉克
    IR|伊朗
    BZ|伯利兹
    CV|佛得角
    RU|俄罗斯
    BG|保加利亚
    HR|克罗地亚
    GU|关岛
    GM|冈比亚
    IS|冰岛
    GN|几内亚
    GW|几内亚比绍
    LI|列支敦士登
    CG|刚果（布）
    CD|刚果（金）
    LY|利比亚
    LR|利比里亚
    CA|加拿大
    GH|加纳
    GA|加蓬
    HU|匈牙利
    MK|北马其顿
    MP|北马里亚纳群岛
    GS|南乔治亚和南桑威奇群岛
    AQ|南极洲
    SS|南苏丹
    ZA|南非
    BW|博茨瓦纳
    QA|卡塔尔
    RW|卢旺达
    LU|卢森堡
    IN|印度
    ID|印度尼西亚
    GT|危地马拉
    EC|厄瓜多尔
    ER|厄立特里亚
    SY|叙利亚
    CU|古巴
    TW|台湾
    KG|吉尔吉斯斯坦
    DJ|吉布提
    KZ|哈萨克斯坦
    CO|哥伦比亚
    CR|哥斯达黎加
    CM|喀麦隆
    TV|图瓦卢
    TM|土库曼斯坦
    TR|土耳其
    LC|圣卢西亚
    KN|圣基茨和尼维斯
    ST|圣多美和普林西比
    BL|圣巴泰勒米
    VC|圣文森特和格林纳丁斯
    PM|圣皮埃尔和密克隆群岛
    CX|圣诞岛
    SH|圣赫勒拿
    SM|圣马力诺
    GY|圭亚那
    TZ|坦桑尼亚
    EG|埃及
    ET|埃塞俄比亚
    KI|基里巴斯
    TJ|塔吉克斯坦
    SN|塞内加尔
    RS|塞尔维亚
    SL|塞拉利昂
    CY|塞浦路斯
    SC|塞舌尔
    MX|墨西哥
    TG|多哥
    DM|多米尼克
    DO|多米尼加共和国
    AX|奥兰群岛
    AT|奥地利
    VE|委内瑞拉
    BD|孟加拉国
    AO|安哥拉
    AI|安圭拉
    AG|安提瓜和巴布达
    AD|安道尔
    FM|密克罗尼西亚
    NI|尼加拉瓜
    NG|尼日利亚
    NE|尼日尔
    NP|尼泊尔
    PS|巴勒斯坦领土
    BS|巴哈马
    PK|巴基斯坦
    BB|巴巴多斯
    PG|巴布亚新几内亚
    PY|巴拉圭
    PA|巴拿马
    BH|巴林
    BR|巴西
    BF|布基纳法索
    BI|布隆迪
    BV|布韦岛
    GR|希腊
    PW|帕劳
    CK|库克群岛
    CW|库拉索
    KY|开曼群岛
    DE|德国
    IT|意大利
    SB|所罗门群岛
    TK|托克劳
    LV|拉脱维亚
    NO|挪威
    CZ|捷克
    MD|摩尔多瓦
    MA|摩洛哥
    MC|摩纳哥
    BN|文莱
    FJ|斐济
    SZ|斯威士兰
    SK|斯洛伐克
    SI|斯洛文尼亚
    SJ|斯瓦尔巴和扬马延
    LK|斯里兰卡
    SG|新加坡
    NC|新喀里多尼亚
    NZ|新西兰
    JP|日本
    CL|智利
    KP|朝鲜
    KH|柬埔寨
    GG|根西岛
    GD|格林纳达
    GL|格陵兰
    GE|格鲁吉亚
    VA|梵蒂冈
    BE|比利时
    MR|毛里塔尼亚
    MU|毛里求斯
    TO|汤加
    SA|沙特阿拉伯
    FR|法国
    TF|法属南部领地
    MF|法属圣马丁
    GF|法属圭亚那
    PF|法属波利尼西亚
    FO|法罗群岛
    PL|波兰
    PR|波多黎各
    BA|波斯尼亚和黑塞哥维那
    TH|泰国
    JE|泽西岛
    ZW|津巴布韦
    HN|洪都拉斯
    HT|海地
    AU|澳大利亚
    IE|爱尔兰
    EE|爱沙尼亚
    JM|牙买加
    TC|特克斯和凯科斯群岛
    TT|特立尼达和多巴哥
    BO|玻利维亚
    NR|瑙鲁
    SE|瑞典
    CH|瑞士
    GP|瓜德罗普
    WF|瓦利斯和富图纳
    VU|瓦努阿图
    RE|留尼汪
    BY|白俄罗斯
    BM|百慕大
    PN|皮特凯恩群岛
    GI|直布罗陀
    FK|福克兰群岛
    KW|科威特
    KM|科摩罗
    CI|科特迪瓦
    CC|科科斯（基林）群岛
    XK|科索沃
    PE|秘鲁
    TN|突尼斯
    LT|立陶宛
    SO|索马里
    JO|约旦
    NA|纳米比亚
    NU|纽埃
    MM|缅甸
    RO|罗马尼亚
    US|美国
    UM|美国本土外小岛屿
    VI|美属维尔京群岛
    AS|美属萨摩亚
    LA|老挝
    KE|肯尼亚
    FI|芬兰
    SD|苏丹
    SR|苏里南
    GB|英国
    IO|英属印度洋领地
    VG|英属维尔京群岛
    NL|荷兰
    BQ|荷属加勒比区
    SX|荷属圣马丁
    MZ|莫桑比克
    LS|莱索托
    PH|菲律宾
    SV|萨尔瓦多
    WS|萨摩亚
    PT|葡萄牙
    MN|蒙古
    MS|蒙特塞拉特
    EH|西撒哈拉
    ES|西班牙
    NF|诺福克岛
    BJ|贝宁
    ZM|赞比亚
    GQ|赤道几内亚
    HM|赫德岛和麦克唐纳群岛
    VN|越南
    AZ|阿塞拜疆
    AF|阿富汗
    DZ|阿尔及利亚
    AL|阿尔巴尼亚
    AE|阿拉伯联合酋长国
    OM|阿曼
    AR|阿根廷
    AW|阿鲁巴
    KR|韩国
    MV|马尔代夫
    IM|马恩岛
    MW|马拉维
    MQ|马提尼克
    MY|马来西亚
    YT|马约特
    MH|马绍尔群岛
    MT|马耳他
    MG|马达加斯加
    ML|马里
    LB|黎巴嫩
    ME|黑山
    """)

  private static let english = Countries.Names(
    """
    AF|Afghanistan|AFG|Islamic Republic of Afghanistan
    AX|Åland Islands|ALA
    AL|Albania|ALB|Republic of Albania
    DZ|Algeria|DZA|People's Democratic Republic of Algeria
    AS|American Samoa|ASM
    AD|Andorra|AND|Principality of Andorra
    AO|Angola|AGO|Republic of Angola
    AI|Anguilla|AIA
    AQ|Antarctica|ATA
    AG|Antigua & Barbuda|ATG|Antigua and Barbuda
    AR|Argentina|ARG|Argentine Republic
    AM|Armenia|ARM|Republic of Armenia
    AW|Aruba|ABW
    AU|Australia|AUS
    AT|Austria|AUT|Republic of Austria
    AZ|Azerbaijan|AZE|Republic of Azerbaijan
    BS|Bahamas|BHS|Commonwealth of the Bahamas
    BH|Bahrain|BHR|Kingdom of Bahrain
    BD|Bangladesh|BGD|People's Republic of Bangladesh
    BB|Barbados|BRB
    BY|Belarus|BLR|Republic of Belarus
    BE|Belgium|BEL|Kingdom of Belgium
    BZ|Belize|BLZ
    BJ|Benin|BEN|Republic of Benin
    BM|Bermuda|BMU
    BT|Bhutan|BTN|Kingdom of Bhutan
    BO|Bolivia|BOL|Bolivia, Plurinational State of|Plurinational State of Bolivia
    BA|Bosnia & Herzegovina|BIH|Bosnia and Herzegovina|Republic of Bosnia and Herzegovina
    BW|Botswana|BWA|Republic of Botswana
    BV|Bouvet Island|BVT
    BR|Brazil|BRA|Federative Republic of Brazil
    IO|British Indian Ocean Territory|IOT
    VG|British Virgin Islands|VGB|Virgin Islands, British
    BN|Brunei|BRN|Brunei Darussalam
    BG|Bulgaria|BGR|Republic of Bulgaria
    BF|Burkina Faso|BFA
    BI|Burundi|BDI|Republic of Burundi
    KH|Cambodia|KHM|Kingdom of Cambodia
    CM|Cameroon|CMR|Republic of Cameroon
    CA|Canada|CAN
    CV|Cape Verde|CPV|Cabo Verde|Republic of Cabo Verde
    BQ|Caribbean Netherlands|BES|Bonaire, Sint Eustatius and Saba
    KY|Cayman Islands|CYM
    CF|Central African Republic|CAF
    TD|Chad|TCD|Republic of Chad
    CL|Chile|CHL|Republic of Chile
    CN|China|CHN|People's Republic of China
    CX|Christmas Island|CXR
    CC|Cocos (Keeling) Islands|CCK
    CO|Colombia|COL|Republic of Colombia
    KM|Comoros|COM|Union of the Comoros
    CG|Congo - Brazzaville|COG|Congo|Republic of the Congo
    CD|Congo - Kinshasa|Democratic Republic of the Congo|COD|Congo, The Democratic Republic of the
    CK|Cook Islands|COK
    CR|Costa Rica|CRI|Republic of Costa Rica
    CI|Côte d’Ivoire|Ivory Coast|CIV|Côte d'Ivoire|Republic of Côte d'Ivoire
    HR|Croatia|HRV|Republic of Croatia
    CU|Cuba|CUB|Republic of Cuba
    CW|Curaçao|CUW
    CY|Cyprus|CYP|Republic of Cyprus
    CZ|Czechia|CZE|Czech Republic
    DK|Denmark|DNK|Kingdom of Denmark
    DJ|Djibouti|DJI|Republic of Djibouti
    DM|Dominica|DMA|Commonwealth of Dominica
    DO|Dominican Republic|DOM
    EC|Ecuador|ECU|Republic of Ecuador
    EG|Egypt|EGY|Arab Republic of Egypt
    SV|El Salvador|SLV|Republic of El Salvador
    GQ|Equatorial Guinea|GNQ|Republic of Equatorial Guinea
    ER|Eritrea|ERI|the State of Eritrea
    EE|Estonia|EST|Republic of Estonia
    SZ|Eswatini|Swaziland|SWZ|Kingdom of Eswatini
    ET|Ethiopia|ETH|Federal Democratic Republic of Ethiopia
    FK|Falkland Islands|FLK|Falkland Islands (Malvinas)
    FO|Faroe Islands|FRO
    FJ|Fiji|FJI|Republic of Fiji
    FI|Finland|FIN|Republic of Finland
    FR|France|FRA|French Republic
    GF|French Guiana|GUF
    PF|French Polynesia|PYF
    TF|French Southern and Antarctic Lands|ATF|French Southern Territories
    GA|Gabon|GAB|Gabonese Republic
    GM|Gambia|GMB|Republic of the Gambia
    GE|Georgia|GEO
    DE|Germany|DEU|Federal Republic of Germany
    GH|Ghana|GHA|Republic of Ghana
    GI|Gibraltar|GIB
    GR|Greece|GRC|Hellenic Republic
    GL|Greenland|GRL
    GD|Grenada|GRD
    GP|Guadeloupe|GLP
    GU|Guam|GUM
    GT|Guatemala|GTM|Republic of Guatemala
    GG|Guernsey|GGY
    GN|Guinea|GIN|Republic of Guinea
    GW|Guinea-Bissau|GNB|Republic of Guinea-Bissau
    GY|Guyana|GUY|Republic of Guyana
    HT|Haiti|HTI|Republic of Haiti
    HM|Heard Island & McDonald Islands|HMD|Heard Island and McDonald Islands
    HN|Honduras|HND|Republic of Honduras
    HK|Hong Kong SAR China|HKG|Hong Kong|Hong Kong Special Administrative Region of China
    HU|Hungary|HUN
    IS|Iceland|ISL|Republic of Iceland
    IN|India|IND|Republic of India
    ID|Indonesia|IDN|Republic of Indonesia
    IR|Iran|IRN|Iran, Islamic Republic of|Islamic Republic of Iran
    IQ|Iraq|IRQ|Republic of Iraq
    IE|Ireland|IRL
    IM|Isle of Man|IMN
    IL|Israel|ISR|State of Israel
    IT|Italy|ITA|Italian Republic
    JM|Jamaica|JAM
    JP|Japan|JPN
    JE|Jersey|JEY
    JO|Jordan|JOR|Hashemite Kingdom of Jordan
    KZ|Kazakhstan|KAZ|Republic of Kazakhstan
    KE|Kenya|KEN|Republic of Kenya
    KI|Kiribati|KIR|Republic of Kiribati
    XK|Kosovo
    KW|Kuwait|KWT|State of Kuwait
    KG|Kyrgyzstan|KGZ|Kyrgyz Republic
    LA|Laos|LAO|Lao People's Democratic Republic
    LV|Latvia|LVA|Republic of Latvia
    LB|Lebanon|LBN|Lebanese Republic
    LS|Lesotho|LSO|Kingdom of Lesotho
    LR|Liberia|LBR|Republic of Liberia
    LY|Libya|LBY
    LI|Liechtenstein|LIE|Principality of Liechtenstein
    LT|Lithuania|LTU|Republic of Lithuania
    LU|Luxembourg|LUX|Grand Duchy of Luxembourg
    MO|Macao SAR China|Macau|MAC|Macao|Macao Special Administrative Region of China
    MG|Madagascar|MDG|Republic of Madagascar
    MW|Malawi|MWI|Republic of Malawi
    MY|Malaysia|MYS
    MV|Maldives|MDV|Republic of Maldives
    ML|Mali|MLI|Republic of Mali
    MT|Malta|MLT|Republic of Malta
    MH|Marshall Islands|MHL|Republic of the Marshall Islands
    MQ|Martinique|MTQ
    MR|Mauritania|MRT|Islamic Republic of Mauritania
    MU|Mauritius|MUS|Republic of Mauritius
    YT|Mayotte|MYT
    MX|Mexico|MEX|United Mexican States
    FM|Micronesia|FSM|Micronesia, Federated States of|Federated States of Micronesia
    MD|Moldova|MDA|Moldova, Republic of|Republic of Moldova
    MC|Monaco|MCO|Principality of Monaco
    MN|Mongolia|MNG
    ME|Montenegro|MNE
    MS|Montserrat|MSR
    MA|Morocco|MAR|Kingdom of Morocco
    MZ|Mozambique|MOZ|Republic of Mozambique
    MM|Myanmar (Burma)|Burma|MMR|Myanmar|Republic of Myanmar
    NA|Namibia|NAM|Republic of Namibia
    NR|Nauru|NRU|Republic of Nauru
    NP|Nepal|NPL|Federal Democratic Republic of Nepal
    NL|Netherlands|NLD|Kingdom of the Netherlands
    NC|New Caledonia|NCL
    NZ|New Zealand|NZL
    NI|Nicaragua|NIC|Republic of Nicaragua
    NE|Niger|NER|Republic of the Niger
    NG|Nigeria|NGA|Federal Republic of Nigeria
    NU|Niue|NIU
    NF|Norfolk Island|NFK
    KP|North Korea|PRK|Korea, Democratic People's Republic of|Democratic People's Republic of Korea
    MK|North Macedonia|MKD|Republic of North Macedonia
    MP|Northern Mariana Islands|MNP|Commonwealth of the Northern Mariana Islands
    NO|Norway|NOR|Kingdom of Norway
    OM|Oman|OMN|Sultanate of Oman
    PK|Pakistan|PAK|Islamic Republic of Pakistan
    PW|Palau|PLW|Republic of Palau
    PS|Palestinian Territories|Palestine|PSE|Palestine, State of|the State of Palestine
    PA|Panama|PAN|Republic of Panama
    PG|Papua New Guinea|PNG|Independent State of Papua New Guinea
    PY|Paraguay|PRY|Republic of Paraguay
    PE|Peru|PER|Republic of Peru
    PH|Philippines|PHL|Republic of the Philippines
    PN|Pitcairn Islands|PCN|Pitcairn
    PL|Poland|POL|Republic of Poland
    PT|Portugal|PRT|Portuguese Republic
    PR|Puerto Rico|PRI
    QA|Qatar|QAT|State of Qatar
    RE|Réunion|REU
    RO|Romania|ROU
    RU|Russia|RUS|Russian Federation
    RW|Rwanda|RWA|Rwandese Republic
    WS|Samoa|WSM|Independent State of Samoa
    SM|San Marino|SMR|Republic of San Marino
    ST|São Tomé & Príncipe|STP|Sao Tome and Principe|Democratic Republic of Sao Tome and Principe
    SA|Saudi Arabia|SAU|Kingdom of Saudi Arabia
    SN|Senegal|SEN|Republic of Senegal
    RS|Serbia|SRB|Republic of Serbia
    SC|Seychelles|SYC|Republic of Seychelles
    SL|Sierra Leone|SLE|Republic of Sierra Leone
    SG|Singapore|SGP|Republic of Singapore
    SX|Sint Maarten|SXM|Sint Maarten (Dutch part)
    SK|Slovakia|SVK|Slovak Republic
    SI|Slovenia|SVN|Republic of Slovenia
    SB|Solomon Islands|SLB
    SO|Somalia|SOM|Federal Republic of Somalia
    ZA|South Africa|ZAF|Republic of South Africa
    GS|South Georgia & South Sandwich Islands|SGS|South Georgia and the South Sandwich Islands
    KR|South Korea|KOR|Korea, Republic of
    SS|South Sudan|SSD|Republic of South Sudan
    ES|Spain|ESP|Kingdom of Spain
    LK|Sri Lanka|LKA|Democratic Socialist Republic of Sri Lanka
    BL|St. Barthélemy|BLM|Saint Barthélemy
    SH|St. Helena, Ascension & Tristan da Cunha|SHN|Saint Helena, Ascension and Tristan da Cunha
    KN|St. Kitts & Nevis|KNA|Saint Kitts and Nevis
    LC|St. Lucia|LCA|Saint Lucia
    MF|St. Martin|MAF|Saint Martin (French part)
    PM|St. Pierre & Miquelon|SPM|Saint Pierre and Miquelon
    VC|St. Vincent & Grenadines|VCT|Saint Vincent and the Grenadines
    SD|Sudan|SDN|Republic of the Sudan
    SR|Suriname|SUR|Republic of Suriname
    SJ|Svalbard & Jan Mayen|SJM|Svalbard and Jan Mayen
    SE|Sweden|SWE|Kingdom of Sweden
    CH|Switzerland|CHE|Swiss Confederation
    SY|Syria|SYR|Syrian Arab Republic
    TW|Taiwan|TWN|Taiwan, Province of China
    TJ|Tajikistan|TJK|Republic of Tajikistan
    TZ|Tanzania|TZA|Tanzania, United Republic of|United Republic of Tanzania
    TH|Thailand|THA|Kingdom of Thailand
    TL|Timor-Leste|East Timor|TLS|Democratic Republic of Timor-Leste
    TG|Togo|TGO|Togolese Republic
    TK|Tokelau|TKL
    TO|Tonga|TON|Kingdom of Tonga
    TT|Trinidad & Tobago|TTO|Trinidad and Tobago|Republic of Trinidad and Tobago
    TN|Tunisia|TUN|Republic of Tunisia
    TR|Türkiye|Turkey|TUR|Republic of Türkiye
    TM|Turkmenistan|TKM
    TC|Turks & Caicos Islands|TCA|Turks and Caicos Islands
    TV|Tuvalu|TUV
    UM|U.S. Outlying Islands|UMI|United States Minor Outlying Islands
    VI|U.S. Virgin Islands|VIR|Virgin Islands, U.S.|Virgin Islands of the United States
    UG|Uganda|UGA|Republic of Uganda
    UA|Ukraine|UKR
    AE|United Arab Emirates|UAE|ARE
    GB|United Kingdom|UK|Great Britain|Britain|GBR|United Kingdom of Great Britain and Northern Ireland
    US|United States|USA|United States of America
    UY|Uruguay|URY|Eastern Republic of Uruguay
    UZ|Uzbekistan|UZB|Republic of Uzbekistan
    VU|Vanuatu|VUT|Republic of Vanuatu
    VA|Vatican City|VAT|Holy See (Vatican City State)
    VE|Venezuela|VEN|Venezuela, Bolivarian Republic of|Bolivarian Republic of Venezuela
    VN|Vietnam|VNM|Viet Nam|Socialist Republic of Viet Nam
    WF|Wallis & Futuna|WLF|Wallis and Futuna
    EH|Western Sahara|ESH
    YE|Yemen|YEM|Republic of Yemen
    ZM|Zambia|ZMB|Republic of Zambia
    ZW|Zimbabwe|ZWE|Republic of Zimbabwe
    """)

  private static let french = Countries.Names(
    """
    AF|Afghanistan
    ZA|Afrique du Sud
    AL|Albanie
    DZ|Algérie
    DE|Allemagne
    AD|Andorre
    AO|Angola
    AI|Anguilla
    AQ|Antarctique
    AG|Antigua-et-Barbuda
    SA|Arabie saoudite
    AR|Argentine
    AM|Arménie
    AW|Aruba
    AU|Australie
    AT|Autriche
    AZ|Azerbaïdjan
    BS|Bahamas
    BH|Bahreïn
    BD|Bangladesh
    BB|Barbade
    BE|Belgique
    BZ|Belize
    BJ|Bénin
    BM|Bermudes
    BT|Bhoutan
    BY|Biélorussie
    BO|Bolivie
    BA|Bosnie-Herzégovine
    BW|Botswana
    BR|Brésil
    BN|Brunei
    BG|Bulgarie
    BF|Burkina Faso
    BI|Burundi
    KH|Cambodge
    CM|Cameroun
    CA|Canada
    CV|Cap-Vert
    CL|Chili
    CN|Chine
    CY|Chypre
    CO|Colombie
    KM|Comores
    CG|Congo-Brazzaville
    CD|Congo-Kinshasa
    KP|Corée du Nord
    KR|Corée du Sud
    CR|Costa Rica
    CI|Côte d’Ivoire
    HR|Croatie
    CU|Cuba
    CW|Curaçao
    DK|Danemark
    DJ|Djibouti
    DM|Dominique
    EG|Égypte
    AE|Émirats arabes unis
    EC|Équateur
    ER|Érythrée
    ES|Espagne
    EE|Estonie
    SZ|Eswatini
    VA|État de la Cité du Vatican
    US|États-Unis
    ET|Éthiopie
    FJ|Fidji
    FI|Finlande
    FR|France
    GA|Gabon
    GM|Gambie
    GE|Géorgie
    GS|Géorgie du Sud-et-les Îles Sandwich du Sud
    GH|Ghana
    GI|Gibraltar
    GR|Grèce
    GD|Grenade
    GL|Groenland
    GP|Guadeloupe
    GU|Guam
    GT|Guatemala
    GG|Guernesey
    GN|Guinée
    GQ|Guinée équatoriale
    GW|Guinée-Bissau
    GY|Guyana
    GF|Guyane française
    HT|Haïti
    HN|Honduras
    HU|Hongrie
    BV|Île Bouvet
    CX|Île Christmas
    IM|Île de Man
    NF|Île Norfolk
    AX|Îles Åland
    KY|Îles Caïmans
    CC|Îles Cocos
    CK|Îles Cook
    FO|Îles Féroé
    HM|Îles Heard-et-MacDonald
    FK|Îles Malouines
    MP|Îles Mariannes du Nord
    MH|Îles Marshall
    UM|Îles mineures éloignées des États-Unis
    PN|Îles Pitcairn
    SB|Îles Salomon
    TC|Îles Turques-et-Caïques
    VG|Îles Vierges britanniques
    VI|Îles Vierges des États-Unis
    IN|Inde
    ID|Indonésie
    IQ|Irak
    IR|Iran
    IE|Irlande
    IS|Islande
    IL|Israël
    IT|Italie
    JM|Jamaïque
    JP|Japon
    JE|Jersey
    JO|Jordanie
    KZ|Kazakhstan
    KE|Kenya
    KG|Kirghizstan
    KI|Kiribati
    XK|Kosovo
    KW|Koweït
    RE|La Réunion
    LA|Laos
    LS|Lesotho
    LV|Lettonie
    LB|Liban
    LR|Liberia
    LY|Libye
    LI|Liechtenstein
    LT|Lituanie
    LU|Luxembourg
    MK|Macédoine du Nord
    MG|Madagascar
    MY|Malaisie
    MW|Malawi
    MV|Maldives
    ML|Mali
    MT|Malte
    MA|Maroc
    MQ|Martinique
    MU|Maurice
    MR|Mauritanie
    YT|Mayotte
    MX|Mexique
    FM|Micronésie
    MD|Moldavie
    MC|Monaco
    MN|Mongolie
    ME|Monténégro
    MS|Montserrat
    MZ|Mozambique
    MM|Myanmar (Birmanie)
    NA|Namibie
    NR|Nauru
    NP|Népal
    NI|Nicaragua
    NE|Niger
    NG|Nigeria
    NU|Niue
    NO|Norvège
    NC|Nouvelle-Calédonie
    NZ|Nouvelle-Zélande
    OM|Oman
    UG|Ouganda
    UZ|Ouzbékistan
    PK|Pakistan
    PW|Palaos
    PA|Panama
    PG|Papouasie-Nouvelle-Guinée
    PY|Paraguay
    NL|Pays-Bas
    BQ|Pays-Bas caribéens
    PE|Pérou
    PH|Philippines
    PL|Pologne
    PF|Polynésie française
    PR|Porto Rico
    PT|Portugal
    QA|Qatar
    HK|R.A.S. chinoise de Hong Kong|Hong Kong
    MO|R.A.S. chinoise de Macao|Macao
    CF|République centrafricaine
    DO|République dominicaine
    RO|Roumanie
    GB|Royaume-Uni
    RU|Russie
    RW|Rwanda
    EH|Sahara occidental
    BL|Saint-Barthélemy
    KN|Saint-Christophe-et-Niévès
    SM|Saint-Marin
    MF|Saint-Martin
    SX|Saint-Martin (partie néerlandaise)
    PM|Saint-Pierre-et-Miquelon
    VC|Saint-Vincent-et-les Grenadines
    SH|Sainte-Hélène
    LC|Sainte-Lucie
    SV|Salvador
    WS|Samoa
    AS|Samoa américaines
    ST|Sao Tomé-et-Principe
    SN|Sénégal
    RS|Serbie
    SC|Seychelles
    SL|Sierra Leone
    SG|Singapour
    SK|Slovaquie
    SI|Slovénie
    SO|Somalie
    SD|Soudan
    SS|Soudan du Sud
    LK|Sri Lanka
    SE|Suède
    CH|Suisse
    SR|Suriname
    SJ|Svalbard et Jan Mayen
    SY|Syrie
    TJ|Tadjikistan
    TW|Taïwan
    TZ|Tanzanie
    TD|Tchad
    CZ|Tchéquie
    TF|Terres australes françaises
    IO|Territoire britannique de l’océan Indien
    PS|Territoires palestiniens
    TH|Thaïlande
    TL|Timor oriental
    TG|Togo
    TK|Tokelau
    TO|Tonga
    TT|Trinité-et-Tobago
    TN|Tunisie
    TM|Turkménistan
    TR|Turquie
    TV|Tuvalu
    UA|Ukraine
    UY|Uruguay
    VU|Vanuatu
    VE|Venezuela
    VN|Viêt Nam
    WF|Wallis-et-Futuna
    YE|Yémen
    ZM|Zambie
    ZW|Zimbabwe
    """)
}
