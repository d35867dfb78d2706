import type { Field } from '../../protocol/columns.ts';

// What headings say, in lower case and without Latin accents. A word stands for itself, `word*` for any word
// that starts so and `*word` for any that ends so; `_` is a space. In scripts that leave no spaces, a word may
// stand anywhere, or at the end if it has a `$`.

/** A column that is someone else's, or that only looks like one of ours. */
export const NOT_OURS = `
  *mail* e_posta eposta correo courriel mel pec メール 邮箱 信箱 이메일 почта
  facebook instagram twitter tiktok youtube linkedin tripadvisor wikipedia wikidata social sns
  image* img photo* foto* picture* logo thumbnail video 画像 写真 照片 圖片 사진
  owner* operator* manager* holder licensee applicant agent host director person contact_name first last surname
  mailing billing head_office creat* author publisher source* provider brand chain portal
  proprietaire exploitant gerant responsable titular* propietario gestor* proprietario referente inhaber betreiber
  ansprechpartner* vorname nachname eigenaar sahib* yetkili isleten sorumlu владелец руководитель
  営業者 代表者 申請者 開設者 経営者 設置者 管理者 事業者住所 担当 責任者 法人 本社 氏名 負責人 负责人 대표자 영업자
  カナ かな フリガナ ふりがな よみ 読み kana`;

/** Says what a column is about, whatever else its heading holds: "Type name" is no name, "Town code" no town. */
export const OTHER_SUBJECT = `
  id uuid code codigo codice kodu insee istat type types typ tipo tipologia tipus turu category categor* kategori*
  art betriebsart unterkunftsart class* sinif* star* room* bed* date fecha datum tarih* descri* note* remark* comment* licen* permit belge* file
  コード 種別 種類 区分 業種 業態 分類 許可 備考 説明 代碼 代码 類別 코드 구분 업태 서비스 면적 тип вид`;

/** Ties a heading to the establishment itself: "Property name" beats "Name". */
export const OURS = `
  property establishment facility business trade trading dba premises accommodation lodging hotel* member official
  commercial* comercial etablissement hebergement establecimiento alojamiento establiment estabelecimento alojamento
  struttura esercizio betrieb* unterkunft* tesis* otel isletme* obiekt* zarizeni гостиниц* объект*
  施設 旅館 ホテル 宿 店 事業所 営業所 会員 公式 旅宿 酒店 飯店 民宿 사업장 업소 업체 숙소 도로명 連結`;

/** The first field whose words a heading holds is its field, so "Web adresi" is a website and "Street name" an address. */
export const FIELD_WORDS: [Field, string][] = [
  [
    'postcode',
    `zip* postcode postal* post_code postleitzahl plz cp cap cep posta_kodu kod_pocztowy psc codpostal
     郵便 〒 郵遞 邮编 邮政 우편 индекс`,
  ],
  [
    'website',
    `url* web* *website www home_page homepage internet* sitesi sito sitio link hp strona pagina сайт ιστοσελιδα
     ホームページ サイト ウェブ 网址 網址 网站 網站 홈페이지 웹사이트 เว็บ`,
  ],
  [
    'phone',
    `tel tels telef* teleph* telno tlf tfno tfn *phone* mobile movil cellulare gsm cep_tel* rufnummer puhelin
     contact_number contact_no dien_thoai телефон* τηλ* 電話 携帯 連絡先$ 电话 전화 연락처 โทร`,
  ],
  [
    'position',
    `lat_lon* lat_lng latlon* latlng latitude_longitude coordinates coordonnees coordenadas coordinate koordinat*
     geo_point* geopoint geolocation geom the_geom geometry wkt gps координаты 緯度経度`,
  ],
  ['lat', 'lat *latitud* enlem breitengrad szerokosc широта 緯度 纬度 위도'],
  ['lon', 'lon lng *longitud* boylam langengrad laengengrad dlugosc долгота 経度 經度 经度 경도'],
  ['closed', 'status estado statut stato durum* closed 廃業 廃止 営業状態 営業状況 영업상태 폐업일'],
  ['country', 'country* pays pais paese ulke страна 国名 國家 国家 국가'],
  [
    'number',
    `housenumber house_number house_no street_number street_no hausnummer hausnr huisnummer civico numero_voie
     numero_via kapi_no 番地`,
  ],
  [
    'region',
    `state province provincia prefecture county region regione departement bundesland il ili wojewodztwo область
     都道府県 縣市 省份 시도`,
  ],
  [
    'town',
    `city town locality municipality village commune ville municipio municipi localidad poblacion ciudad comune citta
     localita cidade concelho ort stadt gemeinde plaats woonplaats ilce* sehir miasto miejscowosc obec город
     市区町村 市町村 鄉鎮 城市 시군`,
  ],
  [
    'address',
    `*address* addr *adres* direccion domicilio adreca indirizzo endereco morada logradouro anschrift street* freeform
     *strasse straat rue voie via calle carrer ulica ulice cadde sokak alamat dia_chi адрес διευθυνση
     住所 所在 町字 方書 地址 주소 소재지 ที่อยู่`,
  ],
  [
    'name',
    `*name names nom nombre nome naam navn namn nimi nazwa nazev naziv nev nama denomina* insegna enseigne rotulo retol
     bezeichnung raison_sociale ad adi isim ismi unvan* название наименование назва επωνυμια ονομα*
     名$ 名称 名稱 名前 屋号 商号 이름 상호 명$ 명칭 ชื่อ`,
  ],
];

/** Headings that are known only as a whole, and count for less. */
export const WEAK_HEADINGS: [Field, string][] = [
  ['name', 'title titre titulo titolo titel label company'],
  ['website', 'site'],
  ['address', 'location add ubicacion 場所'],
  ['lat', 'y py'],
  ['lon', 'x px long'],
  ['number', 'numero num'],
];

/** Marks a name as a second one: another language, or a former name. */
export const SECOND_NAME = `
  alt alias* other former old short en eng english ja fr de es romaji 英語 英字 英文 別名 旧 略称 영문`;
