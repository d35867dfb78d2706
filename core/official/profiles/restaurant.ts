import { commaList, PROFILE_VERSION, wordsFromText, type Profile } from './profile-schema.ts';

const words = {
  ja: wordsFromText({
    search: 'レストラン, 食堂, 居酒屋, カフェ, ランチ, ラーメン, 寿司, そば, 焼肉, メニュー',
    title: `レストラン, 食堂, 居酒屋, カフェ, 喫茶, 珈琲, ラーメン, らーめん, 寿司, 鮨, すし, そば処, 蕎麦, 手打ちそば, うどん,
      焼肉, 焼鳥, 焼き鳥, 食事処, 料亭, 割烹, 料理店, ビストロ, ダイニング, 酒場, 茶屋, 定食, とんかつ, 洋食, カレー,
      トラットリア, ピッツェリア, キッチン, 炉端, 麺屋, izakaya, shokudo`,
    plural: '飲食店, グルメ, レストラン一覧, 食べる, 食事処一覧',
    topic: `ランチ, ディナー, メニュー, お品書き, 営業時間, 定休日, ラストオーダー, 席数, カウンター, コース, テイクアウト,
      飲み放題, 定食, ドリンク, 料理, 来店, 個室, 宴会`,
    sections:
      'メニュー, お品書き, おしながき, ランチ, ディナー, コース, ドリンク, 店舗情報, 店舗案内, テイクアウト',
    voice: '当店, 当レストラン, ご来店',
  }),
  tr: wordsFromText({
    search: 'restoran, lokanta, kafe, kebap, balık restoranı, menü',
    title: `restoran, restoranı, restaurant, lokanta, lokantası, kafe, meyhane, meyhanesi, ocakbaşı, kebap, kebapçı,
      köftecisi, köfteci, pide, sofrası, pastanesi, balıkçısı, kahvesi`,
    plural: 'restoranlar*, lokantalar*, kafeler*, nerede yenir, yeme içme, mekanlar*',
    topic: `menü*, meze*, ızgara*, tatlı*, çorba*, lezzet*, mutfağı*, paket servis, çalışma saatleri, masa, porsiyon,
      ana yemek*, içecek*, yemek*`,
    sections: 'menü*, yemekler*, lezzetler*, sipariş, içecekler',
    voice: 'restoranımız*, lokantamız*, menümüz*, mutfağımız*, şefimiz*, kafemiz*',
  }),
  en: wordsFromText({
    search: 'restaurant, cafe, bistro, grill, menu',
    title: `restaurant, cafe, bistro, diner, grill, pizzeria, steakhouse, eatery, tavern, pub, kitchen, sushi, ramen,
      brasserie, coffee, bar, pizza, burger, bbq`,
    plural: 'restaurants, cafes, where to eat, places to eat, eateries, dining guide',
    topic: `lunch, dinner, brunch, starters, appetizers, mains, dessert*, wine list, opening hours, book a table,
      takeaway, takeout, chef, cuisine, dishes, cocktails, salad*, vegetarian`,
    sections: 'menus, our menu, the menu, food, drinks, lunch, dinner, order online, book a table, catering',
    voice: 'our restaurant, our menu, our chef*, our kitchen, our dishes, our cafe, dine with us',
  }),
  zh: wordsFromText({
    search: '餐厅, 餐廳, 餐馆, 美食, 菜单',
    title: '餐厅, 餐廳, 餐馆, 餐館, 酒楼, 酒樓, 菜馆, 面馆, 麵館, 火锅, 火鍋, 咖啡馆, 咖啡廳, 小吃',
    plural: '餐厅推荐, 餐廳推薦, 美食推荐, 美食推薦, 美食攻略',
    topic: '菜单, 菜單, 午餐, 晚餐, 套餐, 营业时间, 營業時間, 外卖, 外帶, 招牌菜, 主厨, 主廚, 订位, 訂位',
    sections: '菜单, 菜單, 菜品, 订位, 訂位',
    voice: '本餐厅, 本餐廳, 本店',
  }),
  ko: wordsFromText({
    search: '식당, 맛집, 레스토랑, 카페',
    title: '식당, 레스토랑, 카페, 횟집, 갈비, 국밥, 분식',
    plural: '맛집 추천, 맛집 베스트, 음식점',
    topic: '메뉴, 점심, 저녁, 영업시간, 휴무, 포장, 배달, 코스, 셰프',
    sections: '메뉴소개, 메뉴 소개, 매장안내',
    voice: '저희 식당, 저희 매장, 저희 가게',
  }),
  es: wordsFromText({
    search: 'restaurante, cafetería, tapas, asador',
    title: 'restaurante, cafetería, taberna, asador, marisquería, taquería, mesón, parrilla',
    plural: 'restaurantes, dónde comer',
    topic:
      'menú del día, platos, cocina, entrantes, postres, tapas, vinos, reservar mesa, para llevar, raciones',
    sections: 'carta, menús, vinos, reservar mesa',
    voice: 'nuestro restaurante, nuestra carta, nuestra cocina, nuestros platos',
  }),
  de: wordsFromText({
    search: 'Restaurant, Gaststätte, Wirtshaus, Speisekarte',
    title: 'restaurant, gaststätte, wirtshaus, gasthaus, brauhaus, imbiss, weinstube, biergarten',
    plural: 'gaststätten, essen und trinken, essen gehen',
    topic:
      'speisekarte, mittagstisch, öffnungszeiten, ruhetag, küche, vorspeisen, hauptgerichte, gerichte, tisch',
    sections: 'speisekarte, speisen, getränke*, mittagstisch, tischreservierung',
    voice: 'unser restaurant, unserem restaurant, unsere küche, unsere speisekarte',
  }),
  fr: wordsFromText({
    search: 'restaurant, brasserie, bistrot, crêperie',
    title: 'restaurant, brasserie, bistrot, crêperie, bouchon',
    plural: 'où manger, bonnes tables',
    topic: 'plats, entrées, formule*, déjeuner, dîner, réserver une table, à emporter, vins, fait maison',
    sections: 'la carte, nos menus, vins, réserver une table',
    voice: 'notre restaurant, notre carte, notre chef, notre cuisine, nos plats',
  }),
  it: wordsFromText({
    search: 'ristorante, trattoria, pizzeria, osteria',
    title: 'ristorante, trattoria, pizzeria, osteria, enoteca, caffè',
    plural: 'ristoranti, trattorie, pizzerie, dove mangiare',
    topic: 'antipasti, primi, secondi, dolci, piatti, pranzo, cena, cucina, tavolo, asporto',
    sections: 'il menu, piatti, vini, prenota un tavolo',
    voice: 'nostro ristorante, nostra cucina, nostri piatti, nostro menu',
  }),
  pt: wordsFromText({
    search: 'restaurante, churrascaria, pizzaria, lanchonete',
    title: 'restaurante, churrascaria, pizzaria, lanchonete, tasca, marisqueira, cantina',
    plural: 'restaurantes, onde comer',
    topic: 'cardápio, ementa, pratos, almoço, jantar, sobremesas, petiscos, cozinha, rodízio',
    sections: 'cardápio, ementa, pratos, vinhos',
    voice: 'nosso restaurante, nosso cardápio, nossa cozinha, nossos pratos',
  }),
};

export const restaurant: Profile = {
  version: PROFILE_VERSION,
  name: 'restaurant',
  words,
  schemaTypes: commaList('Restaurant, FoodEstablishment, CafeOrCoffeeShop, BarOrPub, FastFoodRestaurant'),
  osmTags: { amenity: commaList('restaurant, cafe, fast_food, pub') },
  wikidataClasses: ['Q11707'],
};
