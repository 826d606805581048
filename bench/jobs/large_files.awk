# Writes large inputs into the current folder, which holds a copy of examples/.

function sprites(out, i) {
    print "{\"size\": [1920, 1080], \"children\": [" > out
    for (i = 0; i < 100000; i++)
        printf "%s{\"type\": \"Sprite\", \"texture\": \"examples/art/coin.png\", \"position\": [%d, %d], \"scale\": 0.25}\n",
            i ? "," : "", i * 37 % 1920, i * 91 % 1079 > out
    print "]}" > out
}

function map(out, i) {
    print "<map orientation=\"orthogonal\" width=\"1000\" height=\"1000\" tilewidth=\"16\" tileheight=\"16\">" > out
    print "<tileset firstgid=\"1\" name=\"t\" tilewidth=\"16\" tileheight=\"16\">" > out
    print "<image source=\"examples/art/tiles.png\" width=\"80\" height=\"16\"/></tileset>" > out
    print "<layer name=\"l\" width=\"1000\" height=\"1000\"><data encoding=\"csv\">" > out
    for (i = 0; i < 1000000; i++) printf "%s%d", i ? "," : "", 1 + i * 7 % 11 % 3 > out
    print "</data></layer></map>" > out
    print "{\"size\": [1920, 1080], \"children\": [{\"type\": \"TMXTiledMap\", \"file\": \"" out "\"}]}" > "map.scene.json"
}

function sheet(out, i) {
    print "<plist><dict><key>frames</key><dict>" > out
    for (i = 0; i < 10000; i++)
        printf "<key>f%d</key><dict><key>frame</key><string>{{%d,0},{8,8}}</string><key>offset</key><string>{0,0}</string>" \
            "<key>sourceSize</key><string>{8,8}</string></dict>\n", i, i % 40 > out
    print "</dict><key>metadata</key><dict><key>format</key><integer>2</integer><key>textureFileName</key>" > out
    print "<string>examples/art/coin.png</string></dict></dict></plist>" > out
    print "{\"spriteFrames\": [\"" out "\"], \"children\": [{\"type\": \"Sprite\", \"spriteFrame\": \"f9\"}]}" > "sheet.scene.json"
}

function terrain(out, side, x, z, corner) {
    side = 501
    for (z = 0; z < side; z++)
        for (x = 0; x < side; x++) printf "v %d %.3f %d\n", x, 20 * sin(x / 30) * cos(z / 40), z > out
    for (z = 1; z < side; z++)
        for (x = 1; x < side; x++) {
            corner = z * side + x
            print "f", corner - side, corner, corner + 1, corner + 1 - side > out
        }
}

function field(out, i) {
    print "<scene><nodes><node><position x=\"0\" y=\"0\" z=\"600\"/><camera name=\"eye\"/></node>" > out
    for (i = 0; i < 100000; i++)
        printf "<node><position x=\"%d\" y=\"%d\" z=\"0\"/><plane name=\"e%d\" width=\"9\" height=\"9\"><normal z=\"1\"/><upVector y=\"1\"/></plane></node>\n",
            (i % 316 - 158) * 20, (int(i / 316) - 158) * 20, i > out
    print "</nodes></scene>" > out
}

# Sprites about 22 deep. Each has a colour of its own, which `shade` changes.
function crowd(out, shade, opacity, i) {
    print "{\"size\": [1920, 1080], \"children\": [" > out
    for (i = 0; i < 20000; i++)
        printf "%s{\"type\": \"Sprite\", \"texture\": \"examples/art/coin.png\", \"position\": [%d, %d], \"rotation\": %d, " \
            "\"color\": \"#%02x%02x%02x\", \"opacity\": %d}\n",
            i ? "," : "", i * 37 % 1920, i * 91 % 1079, i * 7 % 360, shade, i % 256, int(i / 256), opacity > out
    print "]}" > out
}

# Panes of glass whose priorities put them out of order.
function panes(out, i) {
    print "{\"size\": [1920, 1080], \"children\": [{\"type\": \"World\", \"nodes\": [" > out
    print "{\"type\": \"Camera\", \"name\": \"eye\", \"position\": [0, 0, 3000]}" > out
    for (i = 0; i < 5000; i++)
        printf ",{\"type\": \"Entity\", \"mesh\": \"Prefab_Plane\", \"colour\": \"#%02x%02xc080\", " \
            "\"position\": [%d, %d, %d], \"renderQueuePriority\": %d}\n", i * 53 % 256, i * 101 % 256,
            i * 379 % 4001 - 2000, i * 911 % 2203 - 1100, i * 131 % 997 - 500, 99 + i % 3 > out
    print "]}]}" > out
}

BEGIN {
    crowd("crowd.scene.json", 255, 255)
    crowd("recoloured.scene.json", 64, 255)
    crowd("mist.scene.json", 255, 128)
    crowd("recoloured_mist.scene.json", 64, 128)
    panes("panes.scene.json")
    sprites("sprites.scene.json")
    map("large.tmx")
    sheet("sheet.plist")
    terrain("terrain.obj")
    field("field.scene")
}
