package dev.phalanx.grove.desktop.assets;

import com.badlogic.gdx.graphics.Pixmap;
import java.util.List;
import java.util.Map;

/** Pictures with one letter for each pixel. */
final class PixelArt {
  static final String WIZARD =
      """
      .......##.......
      ......#pp#......
      ......#pp#......
      .....#pppP#.....
      .....#pypP#.....
      ....#ppppPP#..y.
      ..##yyyyyyyy#ywy
      .#pppppppppPP#y.
      ..###ssssss##.b.
      ....#s#ss#s#..b.
      ....#ssssss#..b.
      ...#pwwwwwwP#.b.
      ..#pppwwwwpPPsb.
      ..#spppwwppP#.b.
      ...#pppppppP#.b.
      ...#yyyyyyyy#.b.
      ...#pppppppP#.b.
      ..#ppppppppPP#b.
      ..############b.
      """;

  static final String SLIME =
      """
      .....######.....
      ...##tttttt##...
      ..#twwttttttt#..
      .#twtttttttttT#.
      .#tttw#ttw#ttT#.
      #tttt##tt##tttT#
      #tttttttttttttT#
      #tttttt##ttttTT#
      #TtttttttttTTTT#
      .#TTTTTTTTTTTT#.
      ..############..
      """;

  static final String COIN =
      """
      ..###..
      .#yyy#.
      #ywyyb#
      #ywyyb#
      #yyyyb#
      .#ybb#.
      ..###..
      """;

  static final String POTION =
      """
      ...###...
      ...#b#...
      ..##w##..
      ..#www#..
      .#wwwww#.
      #rwrrrrr#
      #rwrrrrr#
      #rrrrrrr#
      .#rrrrr#.
      ..#####..
      """;

  static final String SCROLL =
      """
      #########
      #bbbbbbb#
      .#sssss#.
      .#ssPPs#.
      .#sPPss#.
      .#ssPPs#.
      .#sPsss#.
      .#sssss#.
      #bbbbbbb#
      #########
      """;

  static final String HEART =
      """
      .###.###.
      #rwr#rrr#
      #rrrrrrr#
      #rrrrrrr#
      .#rrrrr#.
      ..#rrr#..
      ...#r#...
      ....#....
      """;

  private static final Map<Character, Integer> PALETTE =
      Map.of(
          '#',
          0x161426ff,
          'w',
          0xffffffff,
          'p',
          0x7a52e0ff,
          'P',
          0x5236a8ff,
          's',
          0xf2c49aff,
          'y',
          0xffd23eff,
          'b',
          0xa8702cff,
          't',
          0x5ce0d0ff,
          'T',
          0x30a0a8ff,
          'r',
          0xe8384fff);

  private PixelArt() {}

  static Pixmap paint(String drawing) {
    List<String> rows = drawing.lines().toList();
    Pixmap pixmap = new Pixmap(rows.get(0).length(), rows.size(), Pixmap.Format.RGBA8888);
    for (int y = 0; y < pixmap.getHeight(); y++) {
      for (int x = 0; x < pixmap.getWidth(); x++) {
        pixmap.drawPixel(x, y, PALETTE.getOrDefault(rows.get(y).charAt(x), 0));
      }
    }
    return pixmap;
  }
}
