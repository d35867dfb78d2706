export const manifestText = {
  description: '見ているページが宿の公式サイトかどうかを示し、違う場合は公式サイトへ案内します。',
  labelOfficial: 'このページを「公式サイト」とする',
  labelThirdParty: 'このページを「第三者のページ」とする',
  labelList: 'このページを「宿の一覧」とする',
  labelOther: 'このページを「宿とは無関係」とする',
  crawl: 'このページからクロール',
};
