import type { Dice } from './dice.ts';
import { japaneseWording } from './japanese-wording.ts';
import { capitalised, pairs, type Locale, type NameKind } from './locale.ts';
import type { Naming, Place } from './truth.ts';

const HEADS = pairs(
  '松:matsu 竹:take 梅:ume 藤:fuji 桜:sakura 杉:sugi 鶴:tsuru 亀:kame 月:tsuki 星:hoshi 雪:yuki 花:hana 岩:iwa 朝:asa 若:waka 高:taka 滝:taki 菊:kiku',
);
const TAILS = pairs('乃:no 川:kawa 見:mi 島:shima 森:mori 里:sato 波:nami 風:kaze 村:mura 岡:oka');
const WORDS =
  pairs(`こだま:kodama せせらぎ:seseragi あすなろ:asunaro どんぐり:donguri かたくり:katakuri やまぼうし:yamaboshi
  ひだまり:hidamari ふきのとう:fukinoto しらさぎ:shirasagi たんぽぽ:tanpopo なかむら:nakamura いろり:irori ほたる:hotaru みのり:minori
  アルペン:alpen ノースウィンド:northwind グリーンリーフ:greenleaf シャモニー:chamonix ポラリス:polaris ラベンダー:lavender
  ブルーベリー:blueberry スノーバード:snowbird エーデルワイス:edelweiss モンターニュ:montagne サンライズ:sunrise ウッドペッカー:woodpecker
  フォレスタ:foresta カンパネラ:campanella ベルビュー:bellevue メープル:maple ティンバー:timber オリオン:orion`);
const FORMS: Record<NameKind, [string, string][]> = {
  lodging:
    pairs(`ホテル_*:Hotel_* *ホテル:*_Hotel *グランドホテル:*_Grand_Hotel 旅館_*:Ryokan_* *旅館:*_Ryokan ペンション_*:Pension_*
    ペンション・*:Pension_* 民宿_*:Minshuku_* ロッジ_*:Lodge_* ロッヂ*:Lodge_* *山荘:*_Sanso 温泉宿_*:Onsen_Yado_* コテージ_*:Cottage_*
    ゲストハウス_*:Guesthouse_* *ユースホステル:*_Youth_Hostel`),
  wordless: pairs('*:* *亭:*tei *屋:*ya *の家:*_no_Ie *庵:*an *苑:*en'),
  shop: pairs(
    'レストラン_*:Restaurant_* そば処_*:Soba_* 居酒屋_*:Izakaya_* カフェ_*:Cafe_* *食堂:*_Shokudo *商店:*_Shoten *亭:*tei *菓子舗:*_Sweets',
  ),
};
const DISTRICTS = '本町 旭 湯本 山田 樺山 栄町 大沢 東山 北原 中里 宮前 緑ケ丘'.split(' ');

const fullWidth = (text: string): string =>
  text.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));

function name(dice: Dice, kind: NameKind): Naming {
  const [head, tail] = [dice.pick(HEADS), dice.pick(TAILS)];
  const [core, slug] = dice.chance(0.45) ? dice.pick(WORDS) : [head[0] + tail[0], head[1] + tail[1]];
  const [form, latinForm] = dice.pick(FORMS[kind]);
  const own = form.replace('*', core).replaceAll('_', ' ');
  const names = [
    own,
    own.replace(/[ ・]/g, ''),
    own.replace(/[ ・]/g, '　'),
    own.replace('ロッヂ', 'ロッジ').replace('ペンション', 'ﾍﾟﾝｼｮﾝ'),
  ];
  if (kind === 'lodging') names.push(`${dice.pick(['源泉の湯', '森のリゾート', '料理自慢'])} ${own}`);
  return { core, slug, names, latinName: latinForm.replace('*', capitalised(slug)).replaceAll('_', ' ') };
}

function addresses(dice: Dice, { name: town, province, postalCode }: Place): string[] {
  const [district, block, lot] = [dice.pick(DISTRICTS), dice.int(1, 240), dice.int(1, 30)];
  const inCity = dice.chance(0.3);
  const short = `${town}${district}${inCity ? `${(block % 6) + 1}-` : ''}${block}-${lot}`;
  const long = `${town}${district}${inCity ? `${(block % 6) + 1}丁目${block}番${lot}号` : `${block}番地${lot}`}`;
  return [
    `〒${postalCode} ${province}${short}`,
    province + short,
    `〒${postalCode} ${province}${long}`,
    province + fullWidth(short),
    short,
  ];
}

const place = (names: string, postalCode: string, areaCode: string, exchanges: string[]): Place => {
  const [town = '', latin = '', province = ''] = names.split(' ');
  return { name: town, latin, province, postalCode, areaCode, exchanges };
};

export const japan: Locale = {
  language: 'ja',
  places: [
    place('深雪町 miyuki 北海道', '044-0098', '0136', ['21', '22', '23']),
    place('鷹羽村 takaha 長野県', '399-9398', '0261', ['72', '75']),
    place('汐凪町 shionagi 静岡県', '415-0398', '0558', ['52', '62']),
    place('霧沢町 kirisawa 大分県', '879-5198', '0977', ['84', '85']),
    place('奥楓町 okukaede 群馬県', '379-1698', '0278', ['62', '72']),
  ],
  legacyEncodings: ['shift_jis', 'euc-jp'],
  chains: [
    ['ホテルルミエ', 'Lumie'],
    ['コトブキイン', 'Kotobuki'],
    ['ホテルアルカ', 'Arca'],
  ],
  hostWords: ['yado', 'hotel', 'stay', 'web', 'jp', 'net'],
  mobilePrefixes: ['090-3117', '080-5592', '090-7051'],
  callCentrePrefixes: ['0570-002', '0120-004', '050-5851'],
  phoneSpellings: [
    (phone) => phone,
    (phone) => phone,
    (phone) => phone,
    fullWidth,
    (phone) => phone.replace(/-(\d+)-/, '($1)'),
    (phone) => phone.replace(/^(\d+)-/, '（$1）'),
    (phone) => fullWidth(phone).replaceAll('－', 'ー'),
    (phone) => phone.replaceAll('-', '‐'),
    (phone) => phone.replaceAll('-', '─'),
    (phone) => `${phone}（代）`,
    (phone) => phone.replace(/^0/, '+81-'),
    (phone) => phone.replace(/^0/, '+81 (0)').replaceAll('-', ' '),
    (phone) => phone.replace(/^(\d+)-(\d+)/, '<b>$1</b>-<span>$2</span>'),
  ],
  name,
  addresses,
  price: (dice) => `${(dice.int(45, 260) * 100).toLocaleString('en')}円`,
  wording: japaneseWording,
};
