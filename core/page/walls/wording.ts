import { foldToAscii } from '../fold.ts';

/** Each entry is a pattern, matched in text that `foldToAscii` has folded. */
const anyOf = (patterns: string): RegExp =>
  new RegExp(
    foldToAscii(patterns.trim())
      .split(/\s*[,\n]\s*/)
      .join('|'),
  );

export const CHALLENGE = anyOf(`
  (verify|verifying|confirm|prove|checking)( that| if)? you('re| are) (a )?(human|not a (ro)?bot), are you (a )?(human|robot)
  checking your browser, checking (if )?the site connection, browser (check|verification), human verification
  you('re| are) not a (ro)?bot, i('m| am) not a robot, unusual traffic, automated (requests|traffic), ddos.(protection|guard)
  request (is being verified|was rejected|unsuccessful|blocked), requested url was rejected, you have been blocked
  complete the (security check|captcha|challenge), enable javascript and cookies, pardon our interruption
  ロボットでは(ない|ありません), 人間であること, ブラウザー?を(確認|チェック)して, アクセスが(制限|拒否|ブロック)され
  (insan olduğunuz|robot olmadığınız), robot değilim, tarayıcınız (kontrol|denetlen|doğrulan), erişim(iniz)? engellen
  (ein mensch|kein roboter) (sind|bist), browser wird (über|ge)prüft, êtes (un )?humain, pas un robot, vérification de votre navigateur
  (eres|es) (un ser |un )?humano, no (eres|soy|es) un robot, (comprobando|verificando) (tu|su|seu|o seu) navegador, você é (um )?humano
  (sei|essere) un (essere )?umano, non (sei|sono) un robot, een mens bent, geen robot, jesteś człowiekiem, nie jesteś robotem
  вы не робот, вы человек, проверка (вашего )?браузера, 人机验证, 人機驗證, [您你]是(否是)?真人, 사람인지 확인, 로봇이 아[닙님]
  bukan robot, anda adalah manusia, là con người, ยืนยันว่าคุณเป็นมนุษย์, أنك (إنسان|لست روبوت), είστε άνθρωπος`);

/** These tell only as a whole title or heading: "just a moment from the beach" is no challenge. */
export const CHALLENGE_TITLE = anyOf(`
  ^(just a moment|one moment.? please|one more step|attention required|access denied|security check|captcha)( ?[.…!|-]|$)
  ^(しばらくお待ちください|bir dakika( lütfen)?|güvenlik (kontrolü|doğrulaması)|(nur )?einen moment( bitte)?|un instant|un momento|um momento|even geduld|один момент|请稍候|請稍候|安全验证|잠시만 기다리십시오)[.…!。]*$`);

/** "Password" is not among them: an inn tells its guests where to get the one for its Wi-Fi. */
export const LOGIN = anyOf(`
  \\blog ?[io]n\\b, \\bsign[ -]?in\\b, authenticat, password.protected, enter (the|your) (password|(access |voucher )?code)
  ログイン, サインイン, 認証, パスワードを入力, giriş yap, oturum aç, (kullanıcı|misafir|üye|internet|wi-?fi) giriş, anmeld, einloggen
  se connecter, connectez-vous, identifi(ez|cation), inici(ar|e|a) sesión, accedi\\b, autenticazione, iniciar sessão, inloggen
  zaloguj, logowanie, logga in, kirjaudu, přihláš, přihlás, войти, войдите, авториз, 登录, 登入, 认证, 로그인, đăng nhập
  เข้าสู่ระบบ, تسجيل الدخول, σύνδεση`);

export const NETWORK = anyOf(`
  wi-?fi, \\bwlan, hotspot, captive portal, \\binternet, (guest|this|the) network, インターネット, 無線lan, ネットワーク, kablosuz
  интернет, 无线网, 無線網, 上网, 上網, 와이파이, 인터넷, อินเทอร์เน็ต, الإنترنت`);

/** What a network asks before it lets a guest through, where it wants no password. */
export const ADMISSION = anyOf(`
  to (connect|get online|access the), (accept|agree to) (the|our) terms, terms of (use|service), room number
  利用規約, 同意して, 接続するには, 部屋番号, bağlanmak için, oda numara, nutzungsbedingungen, zimmernummer, conditions d'utilisation
  numéro de chambre, para conectar, número de habitación, per connetter, numero di camera, kamernummer, номер комнаты, 房间号, 객실 번호`);

export const CONSENT = anyOf(`
  cookie, consent, your privacy, privacy (choices|settings|preferences), (accept|reject) all, クッキー, 同意, çerez, kabul e[td], reddet
  einwillig, zustimm, akzeptieren, ablehnen, tout (accepter|refuser), (aceptar|rechazar) tod, (accetta|rifiuta) tutt, aceitar tu?d
  toestemming, accepteren, ciasteczk, zgod[aęy], samtyck, eväste, куки, согласи, принять все, 쿠키, 동의, คุกกี้, ملفات تعريف الارتباط`);

export const CONSENT_TITLE = anyOf(`
  before you continue, (value|respect|about) your privacy, your privacy (choices|matters), cookie ?(consent|wall), consent required
  に(移動|進む|アクセス)する前に, 続行する前に, devam etmeden önce, bevor (sie|du) .*(fortf|weiter), avant (de continuer|d'accéder)
  antes de (continuar|ir a), prima di continuare, voordat (je|u) (verder|door), zanim przejdziesz, прежде чем (продолжить|перейти)
  在继续之前, 在繼續之前, 계속하기 전에`);

export const MAINTENANCE = anyOf(`
  (under|undergoing|down for|for scheduled|performing( some| scheduled)?|scheduled|site) maintenance, maintenance (mode|in progress)
  ^maintenance$, temporarily (unavailable|down|offline), service unavailable, (we'll|will) be (right )?back (soon|shortly), be right back
  establishing a database connection, critical error on (this|your) website, bandwidth limit exceeded, waiting room
  メンテナンス(中|を(行|実施)|のため|作業), 一時的に(ご?利用|アクセス), アクセスが集中, データベース接続確立エラー
  bakımda, bakım (çalışması|modu|nedeniyle), geçici olarak (hizmet|kullanıl), wartungs(arbeiten|modus), wird (gerade )?gewartet
  vorübergehend nicht (erreichbar|verfügbar), (en|de) maintenance, maintenance en cours, temporairement indisponible
  (en|de) mantenimiento, in manutenzione, em manutenção, (in|wegens) onderhoud, przerwa techniczna, prace (techniczne|konserwacyjne)
  технические работы, техническ.. обслуживани, временно недоступен, [维維][护護]中, 正在[维維][护護], 점검 ?중, dalam (perbaikan|pemeliharaan)
  đang bảo trì, ปิดปรับปรุง, تحت الصيانة, υπό συντήρηση`);

/** Many a home page says this of one of its parts, so it tells only as a title or heading. */
export const UNFINISHED_TITLE = anyOf(`
  under construction, coming soon, 工事中, 準備中, リニューアル中, yapım aşamasında, çok yakında, im aufbau, en construc(tion|ción), in costruzione`);

export const SCRIPTS_NEEDED = anyOf(`
  javascript, ^loading\\b, ^please wait\\b, 読み込み中, yükleniyor, wird geladen, chargement, cargando, caricamento, carregando, загрузка, 加载中, 로딩`);
