<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="8800120090">
 <general>
  <client_version>25.1.1.4</client_version>
  <mode>real</mode>
  <gametype>Holdem NL</gametype>
  <tablename>Dusk Knockout, 990033121</tablename>
  <tournamentcurrency>EUR</tournamentcurrency>
  <startdate>2026-03-17 20:00:00</startdate>
  <currency>EUR</currency>
  <nickname>RailWren</nickname>
  <tablesize>6</tablesize>
  <tournamentcode>990033007</tournamentcode>
  <tournamentname>Dusk Knockout</tournamentname>
  <place>1</place>
  <buyin>2,25€ + 2,25€ + 0,50€</buyin>
  <totalbuyin>5€</totalbuyin>
  <win>13,50€</win>
 </general>
 <game gamecode="12004400950">
  <general>
   <startdate>2026-03-17 20:52:40</startdate>
   <smallblind>200</smallblind>
   <bigblind>400</bigblind>
   <players>
    <player seat="3" name="RailWren" chips="7 500" dealer="1" win="3 000" bet="7 500">
     <knockout kicked="Bruyere" tobalance="1,13€" tobounty="1,12€"/>
    </player>
    <player seat="8" name="Bruyere" chips="1 500" dealer="0" win="0" bet="1 500"/>
   </players>
  </general>
  <round no="0">
   <action no="1" player="RailWren" type="1" sum="200"/>
   <action no="2" player="Bruyere" type="2" sum="400"/>
  </round>
  <round no="1">
   <cards type="Pocket" player="RailWren">HK HQ</cards>
   <action no="3" player="RailWren" type="23" sum="7 500"/>
   <cards type="Pocket" player="Bruyere">C5 D5</cards>
   <action no="4" player="Bruyere" type="7" sum="1 100"/>
  </round>
  <round no="2">
   <cards type="Flop">SK D9 C2</cards>
  </round>
  <round no="3">
   <cards type="Turn">H7</cards>
  </round>
  <round no="4">
   <cards type="River">SJ</cards>
  </round>
 </game>
</session>
