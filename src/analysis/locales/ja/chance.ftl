verdict-closer-than-chance = 偶然より近い
verdict-not-clearly-closer = 偶然より近いとは言えない
verdict-too-little-data = データが少なく判定できない
