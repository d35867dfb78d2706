export type HostKind =
  'portal' | 'chain' | 'booking-engine' | 'social' | 'reference' | 'affiliate' | 'parking';

/** An entry covers its subdomains. `name.*` stands for that name under any country's suffix. */
export const hostLists: Record<HostKind, string> = {
  portal: `
    booking.com expedia.* hotels.com hoteles.com hoteis.com agoda.* tripadvisor.* airbnb.* vrbo.com trivago.* kayak.*
    trip.com ctrip.com priceline.com orbitz.com travelocity.* hotwire.com ebookers.* wotif.com lastminute.*
    hostelworld.com hostelbookers.com hostelz.com hrs.com hrs.de hotel.de hotel.info holidaycheck.* skyscanner.*
    momondo.* hotelscombined.* laterooms.com venere.com homeaway.* hometogo.* holidu.* fewo-direkt.de abritel.fr
    edreams.* opodo.* destinia.com logitravel.* despegar.* decolar.com hurb.com traveloka.com tiket.com klook.com
    makemytrip.com goibibo.com yatra.com cleartrip.com qunar.com elong.com fliggy.com tujia.com meituan.com
    asiayo.com eztravel.com.tw yanolja.com goodchoice.kr yeogi.com ostrovok.ru zenhotels.com travelweekly.com
    bedandbreakfast.com bedandbreakfast.eu bed-and-breakfast.it escapadarural.com toprural.com oyster.com
    hotelplanner.com reservations.com guestreservations.com reservationdesk.com reservationcounter.com
    hotelmix.* booked.net planetofhotels.com a-hotel.com h-rez.com mrandmrssmith.com tablethotels.com
    jalan.net travel.rakuten.co.jp travel.rakuten.com ikyu.com rurubu.travel rlx.jp jtb.co.jp knt.co.jp nta.co.jp
    travel.yahoo.co.jp yukoyuko.net 4travel.jp travel.co.jp tour.ne.jp japanican.com jtrip.co.jp his-j.com
    yadoplaza.com skyticket.jp airtrip.jp vacation-stay.jp stayjapan.com onsen.nifty.com travel.biglobe.ne.jp
    mapple.net retrip.jp icotto.jp itp.ne.jp ekiten.jp
    etstur.com jollytur.com tatilbudur.com tatilsepeti.com otelz.com odamax.com setur.com.tr touristica.com.tr
    enuygun.com obilet.com neredekal.com otelpuan.com tatil.com gezinomi.com anitur.com.tr coraltatil.com
    kucukoteller.com.tr otelfiyat.com
    yelp.* foursquare.com opentable.* thefork.* zomato.com tabelog.com gnavi.co.jp hotpepper.jp retty.me
    yemeksepeti.com restaurantguru.com ubereats.com doordash.com deliveroo.* dianping.com guide.michelin.com`,
  chain: `
    mercure.com sofitel.com pullmanhotels.com moxyhotels.com marriott.fr marriott.co.uk
    accorhotels.com aman.com shangri-la.com peninsula.com omnihotels.com loewshotels.com
    hoshinoresorts.com hoshinoya.com princehotels.co.jp princehotels.com tokyuhotels.co.jp okura-nikko.com
    hotespa.net daiwaroynet.jp gardenhotels.co.jp richmondhotel.jp mystays.com hotelmonterey.co.jp newotani.co.jp
    washington-hotels.jp qkamura.or.jp ooedoonsen.jp itoenhotel.com
    dedeman.com divan.com.tr anemonhotels.com themarmarahotels.com titanic.com.tr`,
  'booking-engine': `
    synxis.com travelclick.com ihotelier.com cloudbeds.com mews.com mews.li thebookingbutton.com
    book-directonline.com direct-book.com littlehotelier.com beds24.com sirvoy.com webrezpro.com resnexus.com
    thinkreservations.com innroad.com freetobook.com eviivo.com guestline.net simplebooking.it verticalbooking.com
    bookingexpert.it ericsoft.com blastness.com secure-hotel-booking.com availpro.com book-secure.com reservit.com
    mirai.com witbooking.com omnibees.com reserve-online.net dirs21.de cbooking.de
    ipms247.com profitroom.com bookassist.com windsurfercrs.com roomraccoon.com
    489ban.net 489pro.com 489pro-x.com yado-sagashi.net tripla.ai directin.jp d-reserve.jp hpdsp.net jhpds.net
    rwiths.net reservation.jp tenawan.ne.jp yadosys.com chillnn.com airhost.co
    hotelrunner.com rezervasyonal.com reseliva.com hmshotel.net istbooking.com`,
  social: `
    facebook.com fb.com fb.me instagram.com twitter.com x.com t.co youtube.com youtu.be tiktok.com pinterest.*
    linkedin.com line.me lin.ee wa.me whatsapp.com t.me weibo.com vk.com threads.net reddit.com flickr.com
    vimeo.com b.hatena.ne.jp plus.google.com addthis.com addtoany.com kakao.com`,
  reference: `
    wikipedia.org wikivoyage.org wikitravel.org wikidata.org wikimedia.org openstreetmap.org web.archive.org
    maps.google.com maps.google.co.jp www.google.com www.google.co.jp www.google.com.tr goo.gl g.page maps.apple.com
    bing.com map.yahoo.co.jp mapion.co.jp navitime.co.jp yandex.* waze.com lonelyplanet.com`,
  affiliate: `
    a8.net valuecommerce.com afl.rakuten.co.jp moshimo.com accesstrade.net linksynergy.com awin1.com
    tradedoubler.com anrdoezrs.net jdoqocy.com tkqlhce.com dpbolvw.net kqzyfj.com tp.media travelpayouts.com
    stay22.com prf.hn`,
  parking: `
    sedo.com sedoparking.com dan.com afternic.com hugedomains.com parkingcrew.net bodis.com above.com
    buydomains.com domainmarket.com undeveloped.com`,
};
