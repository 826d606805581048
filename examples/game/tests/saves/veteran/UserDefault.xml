<?xml version="1.0" encoding="UTF-8"?>
<userDefaultRoot>
    <best>12</best>
</userDefaultRoot>
