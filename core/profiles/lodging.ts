import { furtherLanguages } from './lodging-further.ts';
import { commaList, PROFILE_VERSION, wordsFromText, type Profile } from '../protocol/profile.ts';

/** From Takagi et al., "An Automatic Collection System for Official Accommodation Websites". */
const paper = {
  search: commaList(
    'ホテル, ペンション, ユースホステル, ロッジ, ロッヂ, 民宿, 旅館, 宿泊, 予約, 料金, 料理, 温泉',
  ),
  title: commaList(`hotel, ホテル, ほてる, pension, ペンション, ぺんしょん, yado, 宿, やど, ヤド,
    ryokan, 旅館, りょかん, リョカン, lodge, ロッジ, ロッヂ, ろっじ, ろっぢ, hostel, ホステル, ほすてる,
    sansou, 山荘, さんそう, サンソウ, cottage, コテージ, こてーじ`),
};

const words = {
  ja: wordsFromText({
    search: 'ホテル, 旅館, ペンション, 民宿, 宿泊, ロッジ, ゲストハウス, コテージ, 温泉, 客室',
    title: `ホテル, ほてる, 旅館, ペンション, ぺんしょん, 民宿, 宿, お宿, 御宿, 湯宿, 温泉宿, 料理宿, 旅宿, 一軒宿,
      古民家宿, 宿坊, 宿屋, 旅籠, 旅亭, 旅荘, 旅舎, の宿, やど, ロッジ, ロッヂ, ホステル, ユースホステル, 山荘, 山小屋, ヒュッテ,
      コテージ, ゲストハウス, 民泊, 貸別荘, 一棟貸, ヴィラ, シャレー, オーベルジュ, コンドミニアム, 国民宿舎, 休暇村,
      リゾート, イン, グランピング, ryokan, minshuku, yado, oyado, sansou, sanso`,
    plural: `宿泊施設, 宿一覧, ホテル一覧, 旅館一覧, ペンション一覧, 民宿一覧, 宿泊一覧, 宿泊先, 宿泊情報, 宿情報,
      ホテル・旅館, 旅館・ホテル, ホテル・宿, 宿・ホテル, 泊まる, 宿探し, 宿を探す, 宿さがし, 旅館組合, 民宿組合, 宿リスト,
      おすすめの宿, おすすめホテル, おすすめのホテル`,
    topic: `宿泊, チェックイン, チェックアウト, 客室, お部屋, 和室, 洋室, 素泊, 1泊, 一泊, 泊2食, 泊二食, 連泊, 朝食, 夕食,
      露天風呂, 大浴場, 温泉, 貸切風呂, アメニティ, 空室, 送迎, 浴衣, ツイン, ドミトリー, 入湯税, お泊, 泊まり, 全室, 女将, 滞在`,
    hallmarks: `チェックイン, チェックアウト, 素泊, 泊2食, 泊二食, 泊朝食, 入湯税, 宿泊約款, 宿泊料金, 宿泊プラン, 宿泊予約,
      泊まりました, 宿泊記, 客室数, 空室状況`,
    sections: `客室, お部屋, 部屋, 宿泊料金, 宿泊プラン, 宿泊予約, ご宿泊, 宿泊約款, 館内, 空室, 施設案内, 過ごし方`,
    voice:
      '当館, 当ホテル, 当宿, 当ペンション, 当旅館, 当民宿, 当ロッジ, 当山荘, 当ゲストハウス, 当ホステル, 当施設',
  }),
  tr: wordsFromText({
    search: 'otel, pansiyon, butik otel, apart, konaklama, konukevi, hotel, oda kahvaltı',
    title: `otel, oteli, hotel, pansiyon, pansiyonu, apart, motel, konukevi, konuk evi, misafirhane, misafirhanesi,
      konağı, konak, tatil köyü, bungalov, dağ evi, butik otel`,
    plural: `oteller*, pansiyonlar*, apartlar*, konaklama tesisleri, konaklama yerleri, konaklama rehberi,
      konaklama listesi, nerede kalınır, kalınacak yer*, tesisler`,
    topic: `konakla*, oda, odalar*, odası*, odada, kahvaltı*, gecelik, resepsiyon*, misafir*, konuklar*, çift kişilik,
      tek kişilik, yatak*, yarım pansiyon, her şey dahil, giriş saati, çıkış saati, giriş tarihi, klima*, minibar,
      havuz*, müsaitlik, oda kahvaltı`,
    hallmarks: `gecelik, çift kişilik oda*, tek kişilik oda*, yarım pansiyon, oda kahvaltı, giriş saati, odalarımız*, konaklama hizmeti, konaklama fiyat*,
      konaklama deneyim*`,
    sections: 'oda, odalar*, konaklama, süitler*, oda fiyatları, olanaklar*',
    voice: `otelimiz*, pansiyonumuz*, tesisimiz*, odalarımız*, konağımız*, apartımız*, misafirlerimiz*, konuklarımız*,
      konukevimiz*, motelimiz*`,
  }),
  en: wordsFromText({
    search: 'hotel, inn, guest house, bed and breakfast, hostel, lodge, accommodation',
    title: `hotel, inn, motel, hostel, lodge, pension, guesthouse, guest house, bed and breakfast, bed & breakfast,
      b&b, b & b, bnb, resort, cottage, cottages, chalet, villa, suites, aparthotel, homestay, backpackers, cabins, riad,
      bungalow, holiday home, holiday apartment, vacation rental, serviced apartments, glamping, campsite, campground, farmstay`,
    plural: `hotels, hostels, inns, motels, lodges, guesthouses, guest houses, resorts, b&bs, bed and breakfasts,
      ryokans, pensions, accommodation*, lodging*, where to stay, places to stay, vacation rentals, holiday rentals`,
    topic: `check-in, check in, check-out, rooms, guest room*, bedroom*, double room*, twin room*, single room*,
      per night, nights, breakfast, guests, your stay, amenities, en-suite, ensuite, private bathroom, king bed,
      queen bed, double bed, beds, front desk, room service, free wifi, free wi-fi, dorm*, self-catering, sleeps,
      accommodation*, air conditioning, arrival, housekeeping, suite`,
    hallmarks: `check-in time, check-out time, per night, double room*, twin room*, guest rooms, king bed, queen bed, our rooms`,
    sections:
      'room, rooms, guestrooms, suites, accommodation*, rates, stay, sleep, amenities, apartments, dorms, availability',
    voice: `our hotel, our rooms, our guests, our inn, our hostel, our guesthouse, our guest house, our lodge,
      our suites, our apartments, our resort, our b&b, our cottage*, our villa*, stay with us, staying with us`,
  }),
  zh: wordsFromText({
    search: '酒店, 民宿, 宾馆, 客栈, 旅馆, 住宿, 飯店',
    title:
      '酒店, 民宿, 宾馆, 賓館, 客栈, 客棧, 旅馆, 旅店, 旅社, 旅舍, 大飯店, 大饭店, 度假村, 渡假村, 山庄, 山莊, 商旅, 行旅, 文旅',
    plural:
      '酒店推荐, 酒店推薦, 住宿推荐, 住宿推薦, 民宿推薦, 民宿推荐, 酒店列表, 住宿列表, 酒店大全, 住宿攻略, 飯店推薦',
    topic:
      '住宿, 入住, 退房, 客房, 房型, 房间, 房間, 双人房, 雙人房, 四人房, 大床, 早餐, 订房, 訂房, 每晚, 房价, 房價, 套房, 加床',
    hallmarks: `入住时间, 入住時間, 退房, 双人房, 雙人房, 房型, 每晚`,
    sections: '客房, 房型, 房间, 房間, 订房, 訂房, 房价, 房價, 住宿须知, 住宿須知',
    voice: '本酒店, 本民宿, 本飯店, 本馆, 本旅店, 本客栈',
  }),
  ko: wordsFromText({
    search: '호텔, 펜션, 게스트하우스, 민박, 모텔, 숙박',
    title: '호텔, 펜션, 게스트하우스, 민박, 모텔, 리조트, 호스텔, 여관, 풀빌라, 한옥스테이, 콘도',
    plural: '숙소 추천, 호텔 추천, 펜션 추천, 숙박업소, 숙박시설, 숙소 목록',
    topic:
      '숙박, 숙소, 객실, 체크인, 체크아웃, 입실, 퇴실, 조식, 1박, 성수기, 비수기, 침대, 기준인원, 바베큐, 투숙',
    hallmarks: `체크인, 입실, 퇴실, 기준인원, 객실안내`,
    sections: '객실, 실시간예약, 실시간 예약, 부대시설, 예약안내',
    voice: '저희 호텔, 저희 펜션, 저희 숙소, 저희 게스트하우스',
  }),
  es: wordsFromText({
    search: 'hotel, hostal, casa rural, pensión, alojamiento, posada',
    title: `hotel, hostal, pensión, posada, albergue, casa rural, parador, hostería, hospedaje, hospedería, cabañas,
      apartamentos turísticos, apartamentos rurales, casa de huéspedes`,
    plural: 'hoteles, hostales, alojamientos, casas rurales, albergues, dónde dormir, dónde alojarse',
    topic: `habitación, habitaciones, alojamiento, desayuno*, por noche, noches, huésped*, estancia, estadía,
      cama, camas, baño privado, recepción, dormitorio*, aire acondicionado`,
    hallmarks: `habitación doble, habitaciones dobles, por noche, baño privado, nuestras habitaciones`,
    sections: 'habitaciones, habitación, alojamiento, tarifas, apartamentos, cabañas',
    voice: 'nuestro hotel, nuestras habitaciones, nuestros huéspedes, nuestro hostal, nuestras cabañas',
  }),
  de: wordsFromText({
    search: 'Hotel, Pension, Gasthof, Ferienwohnung, Gästehaus, Unterkunft',
    title: `hotel, pension, gasthof, gästehaus, gaestehaus, ferienwohnung, ferienhaus, ferienhof, fewo, landhotel,
      berghotel, parkhotel, seehotel, sporthotel, stadthotel, wellnesshotel, landgasthof, garni, herberge,
      jugendherberge, appartements`,
    plural: 'unterkünfte, pensionen, ferienwohnungen, ferienhäuser, gastgeberverzeichnis, übernachten in',
    topic: `zimmer, doppelzimmer, einzelzimmer, übernachtung*, frühstück*, pro nacht, nächte, anreise, abreise,
      aufenthalt*, gäste, halbpension, kurtaxe, schlafzimmer, doppelbett, endreinigung, unterkunft, urlaub`,
    hallmarks: `doppelzimmer, einzelzimmer, pro nacht, halbpension, kurtaxe, endreinigung`,
    sections: 'zimmer, suiten, wohnungen, ferienwohnung*, pauschalen, arrangements, belegung*, ausstattung',
    voice:
      'unser hotel, unserem hotel, unsere zimmer, unsere gäste, unserer pension, unsere ferienwohnung*, unserem haus',
  }),
  fr: wordsFromText({
    search: "hôtel, chambres d'hôtes, gîte, auberge, hébergement",
    title:
      "hôtel, auberge, gîte, chambre d'hôtes, chambres d'hôtes, maison d'hôtes, hostellerie, résidence de tourisme",
    plural: 'hébergements, gîtes, auberges, où dormir, locations de vacances',
    topic: `chambre, chambres, petit-déjeuner, petit déjeuner, nuit, nuits, nuitée*, séjour, grand lit, lit double, lits,
      salle de bain*, taxe de séjour, demi-pension, hébergement, arrivée`,
    hallmarks: `chambre double, nuitée*, taxe de séjour, demi-pension, nos chambres`,
    sections: 'chambre, chambres, tarifs, hébergement*, disponibilités, séjour*',
    voice: 'notre hôtel, nos chambres, nos hôtes, notre gîte, notre auberge, notre établissement',
  }),
  it: wordsFromText({
    search: 'hotel, albergo, agriturismo, bed and breakfast, affittacamere',
    title:
      'hotel, albergo, agriturismo, locanda, pensione, ostello, affittacamere, casa vacanze, relais, rifugio, residence',
    plural: 'alberghi, agriturismi, ostelli, dove dormire, strutture ricettive, alloggi',
    topic: `camere, matrimoniale, colazione, a notte, notti, soggiorn*, ospiti, ospitalità, letto, letti, bagno privato,
      pernottament*, mezza pensione, aria condizionata`,
    hallmarks: `matrimoniale, a notte, mezza pensione, bagno privato, tassa di soggiorno, nostre camere`,
    sections: 'camere, appartamenti, tariffe, listino, disponibilità',
    voice: 'nostro hotel, nostre camere, nostri ospiti, nostro b&b, nostra struttura, nostro agriturismo',
  }),
  pt: wordsFromText({
    search: 'hotel, pousada, hostel, alojamento, hospedagem',
    title: 'hotel, pousada, pensão, albergue, hospedaria, estalagem, alojamento local, chalés, turismo rural',
    plural: 'hotéis, pousadas, alojamentos, onde ficar, onde dormir, onde se hospedar',
    topic: `quarto, quartos, hospedagem, café da manhã, pequeno-almoço, diária*, noites, hóspede*, estadia,
      acomodaç*, cama de casal, frigobar, alojamento, ar condicionado`,
    hallmarks: `quarto duplo, cama de casal, por noite, frigobar, nossos quartos`,
    sections: 'quartos, acomodações, suítes, tarifário, chalés, alojamento',
    voice: 'nosso hotel, nossa pousada, nossos quartos, nossos hóspedes, nossas suítes, nossas acomodações',
  }),
};

export const lodging: Profile = {
  version: PROFILE_VERSION,
  name: 'lodging',
  words: { ...words, ...furtherLanguages },
  brands:
    commaList(`hilton, marriott, sheraton, westin, hyatt, radisson, ramada, wyndham, novotel, ibis, mercure,
    sofitel, swissotel, mövenpick, pullman, kempinski, intercontinental, crowne plaza, best western, ritz-carlton,
    fairmont, doubletree, travelodge, super 8, shangri-la, meliá, iberostar, rixos, dedeman, holiday inn, hampton inn, hampton by hilton,
    comfort inn, quality inn, days inn, premier inn, park inn, waldorf astoria, raffles hotel, mandarin oriental, andaz, toyoko inn, dormy inn, apa hotel, アパホテル, ヒルトン, マリオット,
    シェラトン, ハイアット, 東横イン, ルートイン, ドーミーイン, 星のや`),
  schemaTypes: commaList(
    'LodgingBusiness, Hotel, Motel, Hostel, Resort, BedAndBreakfast, Campground, VacationRental',
  ),
  osmTags: { tourism: commaList('hotel, guest_house, hostel, motel, chalet, apartment, alpine_hut') },
  wikidataClasses: ['Q27686'],
  overture: {
    categories:
      commaList(`lodging, accommodation, hotel, motel, resort, beach_resort, inn, lodge, hostel, guest_house,
      bed_and_breakfast, ryokan, cabin, cottage, holiday_rental_home, service_apartments, self_catering_accommodation,
      mountain_huts, campground, rv_park`),
    vague: ['lodging', 'accommodation'],
    unlike:
      commaList(`real_estate, real_estate_service, real_estate_agent, property_management, apartments, condominium,
      campus_building, college_university, university_housing, retirement_home, mobile_home_park,
      social_service_organizations, landmark_and_historical_building, historic_site`),
  },
  paper,
};
