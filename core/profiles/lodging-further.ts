import { wordsFromText, type ProfileWords } from '../protocol/profile.ts';

/** Short lists for further languages: enough to see that a page is about lodging. */
const brief: Record<string, [title: string, plural: string, sections: string, topic: string]> = {
  nl: [
    'vakantiehuis, vakantiewoning, gastenverblijf, herberg',
    'overnachten in',
    'kamers, tarieven',
    'ontbijt*, overnachting*, per nacht, slaapkamer*, verblijf, gasten, tweepersoons*',
  ],
  pl: [
    'pensjonat, pokoje gościnne, agroturystyka, willa, zajazd, schronisko',
    'hotele, pensjonaty',
    'pokoje, apartamenty, noclegi',
    'nocleg*, śniadani*, doba, pobyt*, łazienk*, gości, łóżk*, pokój',
  ],
  cs: [
    'penzion, chalupa, apartmán',
    'hotely, penziony',
    'pokoje, ubytování, ubytovanie, apartmány, izby',
    'snídan*, lůžk*, pobyt*, za noc, koupeln*, dvoulůžk*',
  ],
  ro: [
    'pensiune, pensiunea, vila, cabana',
    'hoteluri, pensiuni',
    'cazare, tarife',
    'mic dejun, noapte, nopți, oaspeți*, sejur*, cameră dublă',
  ],
  hr: [
    'apartmani, pansion, prenoćište',
    'hoteli',
    'sobe, smještaj, smeštaj',
    'doručak, noćenj*, boravak, krevet*, kupaonic*, gosti',
  ],
  hu: [
    'szálloda, panzió, vendégház',
    'szállodák',
    'szobák*, szállás',
    'reggeli*, éjszak*, vendég*, fürdőszob*',
  ],
  sv: [
    'hotell, vandrarhem, pensionat, gästgiveri',
    'boenden',
    'våra rum, boende, værelser, overnatting',
    'frukost*, frokost*, morgenmad, per natt, dubbelrum, enkelrum, övernattning*, incheckning',
  ],
  el: [
    'ξενοδοχείο, ξενώνας, ενοικιαζόμενα, πανσιόν',
    'ξενοδοχεία',
    'δωμάτια, διαμονή, διαμερίσματα',
    'πρωινό, δωμάτιο, καταλ*, κρεβάτι*, δίκλιν*, μπάνιο, κρατήσεις',
  ],
  ru: [
    'отель, гостиница, хостел, гостевой дом, готель, апартаменты',
    'отели, гостиницы, хостелы',
    'номера, проживание',
    'завтрак*, заезд*, выезд*, бронирован*, кроват*, двухместн*, сутки, гостей',
  ],
  bg: ['хотел, къща за гости', 'хотели', 'стаи, настаняване', 'нощувк*, закуска, легл*, спалн*, резерваци*'],
  id: [
    'penginapan, losmen, wisma',
    'daftar hotel',
    'kamar, akomodasi',
    'sarapan, per malam, menginap, tamu, tempat tidur',
  ],
  vi: [
    'khách sạn, nhà nghỉ',
    'danh sách khách sạn',
    'phòng nghỉ, loại phòng',
    'đặt phòng, nhận phòng, trả phòng, bữa sáng, giường, lưu trú',
  ],
  th: ['โรงแรม, รีสอร์ท, เกสต์เฮาส์, โฮสเทล', 'รวมที่พัก', 'ห้องพัก', 'ที่พัก, เช็คอิน, อาหารเช้า, เตียง, ต่อคืน'],
  ar: ['فندق, منتجع', 'فنادق', 'الغرف, الأجنحة', 'إقامة, إفطار, سرير, ليلة, الضيوف'],
};

export const furtherLanguages: Record<string, ProfileWords> = Object.fromEntries(
  Object.entries(brief).map(([language, [title, plural, sections, topic]]) => [
    language,
    wordsFromText({
      search: `hotel, ${title}`,
      title,
      plural,
      sections,
      topic: `${topic}, ${sections}`,
      hallmarks: '',
      voice: '',
    }),
  ]),
);
