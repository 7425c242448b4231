<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="8800120034">
 <general>
  <client_version>25.1.1.4</client_version>
  <mode>real</mode>
  <gametype>Holdem NL 0,05€/0,10€</gametype>
  <tablename>Plover, 610044120</tablename>
  <tablecurrency>EUR</tablecurrency>
  <startdate>2026-03-17 18:30:00</startdate>
  <currency>EUR</currency>
  <nickname>RailWren</nickname>
  <tablesize>6</tablesize>
 </general>
 <game gamecode="12004400101">
  <general>
   <startdate>2026-03-17 18:30:12</startdate>
   <players>
    <player seat="1" name="RailWren" chips="10€" dealer="1" win="0,62€" bet="0,40€"/>
    <player seat="5" name="Bruyere" chips="7,45€" dealer="0" win="0€" bet="0,05€"/>
    <player seat="10" name="Player 10" chips="12€" dealer="0" win="0€" bet="0,30€"/>
   </players>
  </general>
  <round no="0">
   <action no="1" player="Bruyere" type="1" sum="0,05€"/>
   <action no="2" player="Player 10" type="2" sum="0,10€"/>
  </round>
  <round no="1">
   <cards type="Pocket" player="Bruyere">X X</cards>
   <action no="4" player="Bruyere" type="0" sum="0€"/>
   <cards type="Pocket" player="Player 10">X X</cards>
   <action no="5" player="Player 10" type="3" sum="0,20€"/>
   <cards type="Pocket" player="RailWren">SA S10</cards>
   <action no="3" player="RailWren" type="23" sum="0,30€"/>
  </round>
  <round no="2">
   <cards type="Flop">HA D7 C2</cards>
   <action no="6" player="Player 10" type="4" sum="0€"/>
   <action no="7" player="RailWren" type="5" sum="0,10€"/>
   <action no="8" player="Player 10" type="0" sum="0€"/>
  </round>
 </game>
 <game gamecode="12004400102">
  <general>
   <startdate>2026-03-17 18:31:02</startdate>
   <players>
    <player seat="1" name="RailWren" chips="10,32€" dealer="0" win="0€" bet="0,10€"/>
    <player seat="5" name="Bruyere" chips="7,40€" dealer="1" win="0,20€" bet="0,30€"/>
   </players>
  </general>
  <round no="0">
   <action no="1" player="Bruyere" type="1" sum="0,05€"/>
   <action no="2" player="RailWren" type="2" sum="0,10€"/>
  </round>
  <round no="1">
   <cards type="Pocket" player="Bruyere">X X</cards>
   <action no="3" player="Bruyere" type="23" sum="0,30€"/>
   <cards type="Pocket" player="RailWren">D8 C3</cards>
   <action no="4" player="RailWren" type="0" sum="0€"/>
  </round>
 </game>
</session>
