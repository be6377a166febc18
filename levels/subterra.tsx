<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="subterra" tilewidth="128" tileheight="128" tilecount="140" columns="10">
 <image source="subterra.png" width="1280" height="1792" />
 <tile id="0" type="plain">
  <properties>
   <property name="open" type="string" value="N" />
  </properties>
 </tile>
 <tile id="1" type="plain">
  <properties>
   <property name="open" type="string" value="NS" />
  </properties>
 </tile>
 <tile id="2" type="plain">
  <properties>
   <property name="open" type="string" value="NE" />
  </properties>
 </tile>
 <tile id="3" type="plain">
  <properties>
   <property name="open" type="string" value="NES" />
  </properties>
 </tile>
 <tile id="4" type="plain">
  <properties>
   <property name="open" type="string" value="NESW" />
  </properties>
 </tile>
 <tile id="5" type="start">
  <properties>
   <property name="open" type="string" value="N" />
  </properties>
 </tile>
 <tile id="6" type="start">
  <properties>
   <property name="open" type="string" value="NS" />
  </properties>
 </tile>
 <tile id="7" type="start">
  <properties>
   <property name="open" type="string" value="NE" />
  </properties>
 </tile>
 <tile id="8" type="start">
  <properties>
   <property name="open" type="string" value="NES" />
  </properties>
 </tile>
 <tile id="9" type="start">
  <properties>
   <property name="open" type="string" value="NESW" />
  </properties>
 </tile>
 <tile id="10" type="water">
  <properties>
   <property name="flooded" type="bool" value="false" />
   <property name="open" type="string" value="N" />
  </properties>
 </tile>
 <tile id="11" type="water">
  <properties>
   <property name="flooded" type="bool" value="false" />
   <property name="open" type="string" value="NS" />
  </properties>
 </tile>
 <tile id="12" type="water">
  <properties>
   <property name="flooded" type="bool" value="false" />
   <property name="open" type="string" value="NE" />
  </properties>
 </tile>
 <tile id="13" type="water">
  <properties>
   <property name="flooded" type="bool" value="false" />
   <property name="open" type="string" value="NES" />
  </properties>
 </tile>
 <tile id="14" type="water">
  <properties>
   <property name="flooded" type="bool" value="false" />
   <property name="open" type="string" value="NESW" />
  </properties>
 </tile>
 <tile id="15" type="water">
  <properties>
   <property name="flooded" type="bool" value="true" />
   <property name="open" type="string" value="N" />
  </properties>
 </tile>
 <tile id="16" type="water">
  <properties>
   <property name="flooded" type="bool" value="true" />
   <property name="open" type="string" value="NS" />
  </properties>
 </tile>
 <tile id="17" type="water">
  <properties>
   <property name="flooded" type="bool" value="true" />
   <property name="open" type="string" value="NE" />
  </properties>
 </tile>
 <tile id="18" type="water">
  <properties>
   <property name="flooded" type="bool" value="true" />
   <property name="open" type="string" value="NES" />
  </properties>
 </tile>
 <tile id="19" type="water">
  <properties>
   <property name="flooded" type="bool" value="true" />
   <property name="open" type="string" value="NESW" />
  </properties>
 </tile>
 <tile id="20" type="gas">
  <properties>
   <property name="open" type="string" value="N" />
  </properties>
 </tile>
 <tile id="21" type="gas">
  <properties>
   <property name="open" type="string" value="NS" />
  </properties>
 </tile>
 <tile id="22" type="gas">
  <properties>
   <property name="open" type="string" value="NE" />
  </properties>
 </tile>
 <tile id="23" type="gas">
  <properties>
   <property name="open" type="string" value="NES" />
  </properties>
 </tile>
 <tile id="24" type="gas">
  <properties>
   <property name="open" type="string" value="NESW" />
  </properties>
 </tile>
 <tile id="25" type="den">
  <properties>
   <property name="open" type="string" value="N" />
  </properties>
 </tile>
 <tile id="26" type="den">
  <properties>
   <property name="open" type="string" value="NS" />
  </properties>
 </tile>
 <tile id="27" type="den">
  <properties>
   <property name="open" type="string" value="NE" />
  </properties>
 </tile>
 <tile id="28" type="den">
  <properties>
   <property name="open" type="string" value="NES" />
  </properties>
 </tile>
 <tile id="29" type="den">
  <properties>
   <property name="open" type="string" value="NESW" />
  </properties>
 </tile>
 <tile id="30" type="rough">
  <properties>
   <property name="open" type="string" value="N" />
  </properties>
 </tile>
 <tile id="31" type="rough">
  <properties>
   <property name="open" type="string" value="NS" />
  </properties>
 </tile>
 <tile id="32" type="rough">
  <properties>
   <property name="open" type="string" value="NE" />
  </properties>
 </tile>
 <tile id="33" type="rough">
  <properties>
   <property name="open" type="string" value="NES" />
  </properties>
 </tile>
 <tile id="34" type="rough">
  <properties>
   <property name="open" type="string" value="NESW" />
  </properties>
 </tile>
 <tile id="35" type="exit">
  <properties>
   <property name="open" type="string" value="N" />
  </properties>
 </tile>
 <tile id="36" type="exit">
  <properties>
   <property name="open" type="string" value="NS" />
  </properties>
 </tile>
 <tile id="37" type="exit">
  <properties>
   <property name="open" type="string" value="NE" />
  </properties>
 </tile>
 <tile id="38" type="exit">
  <properties>
   <property name="open" type="string" value="NES" />
  </properties>
 </tile>
 <tile id="39" type="exit">
  <properties>
   <property name="open" type="string" value="NESW" />
  </properties>
 </tile>
 <tile id="40" type="squeeze">
  <properties>
   <property name="open" type="string" value="NS" />
  </properties>
 </tile>
 <tile id="41" type="squeeze">
  <properties>
   <property name="open" type="string" value="NE" />
  </properties>
 </tile>
 <tile id="42" type="ledge">
  <properties>
   <property name="barred" type="string" value="N" />
   <property name="open" type="string" value="NS" />
   <property name="rope" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="43" type="ledge">
  <properties>
   <property name="barred" type="string" value="N" />
   <property name="open" type="string" value="NS" />
   <property name="rope" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="44" type="slide">
  <properties>
   <property name="barred" type="string" value="N" />
   <property name="open" type="string" value="NS" />
   <property name="rope" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="45" type="slide">
  <properties>
   <property name="barred" type="string" value="N" />
   <property name="open" type="string" value="NS" />
   <property name="rope" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="46" type="cave-in">
  <properties>
   <property name="faces" type="string" value="1/2" />
   <property name="open" type="string" value="NS" />
   <property name="rubble" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="47" type="cave-in">
  <properties>
   <property name="faces" type="string" value="3/4" />
   <property name="open" type="string" value="NS" />
   <property name="rubble" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="48" type="cave-in">
  <properties>
   <property name="faces" type="string" value="5/6" />
   <property name="open" type="string" value="NS" />
   <property name="rubble" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="49" type="cave-in">
  <properties>
   <property name="faces" type="string" value="2/5" />
   <property name="open" type="string" value="NESW" />
   <property name="rubble" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="50" type="cave-in">
  <properties>
   <property name="faces" type="string" value="1/4" />
   <property name="open" type="string" value="NE" />
   <property name="rubble" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="51" type="cave-in">
  <properties>
   <property name="faces" type="string" value="1/5" />
   <property name="open" type="string" value="NE" />
   <property name="rubble" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="52" type="cave-in">
  <properties>
   <property name="faces" type="string" value="2/6" />
   <property name="open" type="string" value="NE" />
   <property name="rubble" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="53" type="cave-in">
  <properties>
   <property name="faces" type="string" value="3/6" />
   <property name="open" type="string" value="NE" />
   <property name="rubble" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="54" type="cave-in">
  <properties>
   <property name="faces" type="string" value="1/3" />
   <property name="open" type="string" value="NES" />
   <property name="rubble" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="55" type="cave-in">
  <properties>
   <property name="faces" type="string" value="1/6" />
   <property name="open" type="string" value="NES" />
   <property name="rubble" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="56" type="cave-in">
  <properties>
   <property name="faces" type="string" value="2/3" />
   <property name="open" type="string" value="NES" />
   <property name="rubble" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="57" type="cave-in">
  <properties>
   <property name="faces" type="string" value="2/4" />
   <property name="open" type="string" value="NES" />
   <property name="rubble" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="58" type="cave-in">
  <properties>
   <property name="faces" type="string" value="2/5" />
   <property name="open" type="string" value="NES" />
   <property name="rubble" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="59" type="cave-in">
  <properties>
   <property name="faces" type="string" value="3/5" />
   <property name="open" type="string" value="NES" />
   <property name="rubble" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="60" type="cave-in">
  <properties>
   <property name="faces" type="string" value="4/5" />
   <property name="open" type="string" value="NES" />
   <property name="rubble" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="61" type="cave-in">
  <properties>
   <property name="faces" type="string" value="4/6" />
   <property name="open" type="string" value="NES" />
   <property name="rubble" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="62" type="cave-in">
  <properties>
   <property name="faces" type="string" value="1/2" />
   <property name="open" type="string" value="NS" />
   <property name="rubble" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="63" type="cave-in">
  <properties>
   <property name="faces" type="string" value="3/4" />
   <property name="open" type="string" value="NS" />
   <property name="rubble" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="64" type="cave-in">
  <properties>
   <property name="faces" type="string" value="5/6" />
   <property name="open" type="string" value="NS" />
   <property name="rubble" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="65" type="cave-in">
  <properties>
   <property name="faces" type="string" value="2/5" />
   <property name="open" type="string" value="NESW" />
   <property name="rubble" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="66" type="cave-in">
  <properties>
   <property name="faces" type="string" value="1/4" />
   <property name="open" type="string" value="NE" />
   <property name="rubble" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="67" type="cave-in">
  <properties>
   <property name="faces" type="string" value="1/5" />
   <property name="open" type="string" value="NE" />
   <property name="rubble" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="68" type="cave-in">
  <properties>
   <property name="faces" type="string" value="2/6" />
   <property name="open" type="string" value="NE" />
   <property name="rubble" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="69" type="cave-in">
  <properties>
   <property name="faces" type="string" value="3/6" />
   <property name="open" type="string" value="NE" />
   <property name="rubble" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="70" type="cave-in">
  <properties>
   <property name="faces" type="string" value="1/3" />
   <property name="open" type="string" value="NES" />
   <property name="rubble" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="71" type="cave-in">
  <properties>
   <property name="faces" type="string" value="1/6" />
   <property name="open" type="string" value="NES" />
   <property name="rubble" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="72" type="cave-in">
  <properties>
   <property name="faces" type="string" value="2/3" />
   <property name="open" type="string" value="NES" />
   <property name="rubble" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="73" type="cave-in">
  <properties>
   <property name="faces" type="string" value="2/4" />
   <property name="open" type="string" value="NES" />
   <property name="rubble" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="74" type="cave-in">
  <properties>
   <property name="faces" type="string" value="2/5" />
   <property name="open" type="string" value="NES" />
   <property name="rubble" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="75" type="cave-in">
  <properties>
   <property name="faces" type="string" value="3/5" />
   <property name="open" type="string" value="NES" />
   <property name="rubble" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="76" type="cave-in">
  <properties>
   <property name="faces" type="string" value="4/5" />
   <property name="open" type="string" value="NES" />
   <property name="rubble" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="77" type="cave-in">
  <properties>
   <property name="faces" type="string" value="4/6" />
   <property name="open" type="string" value="NES" />
   <property name="rubble" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="80" type="caver">
  <properties>
   <property name="caver" type="string" value="diver" />
   <property name="health" type="int" value="3" />
   <property name="item" type="string" value="" />
  </properties>
 </tile>
 <tile id="81" type="caver">
  <properties>
   <property name="caver" type="string" value="scout" />
   <property name="health" type="int" value="3" />
   <property name="item" type="string" value="" />
  </properties>
 </tile>
 <tile id="82" type="caver">
  <properties>
   <property name="caver" type="string" value="geologist" />
   <property name="health" type="int" value="3" />
   <property name="item" type="string" value="" />
  </properties>
 </tile>
 <tile id="83" type="caver">
  <properties>
   <property name="caver" type="string" value="engineer" />
   <property name="health" type="int" value="3" />
   <property name="item" type="string" value="" />
  </properties>
 </tile>
 <tile id="84" type="caver">
  <properties>
   <property name="caver" type="string" value="climber" />
   <property name="health" type="int" value="3" />
   <property name="item" type="string" value="" />
  </properties>
 </tile>
 <tile id="85" type="caver">
  <properties>
   <property name="caver" type="string" value="medic" />
   <property name="health" type="int" value="3" />
   <property name="item" type="string" value="" />
  </properties>
 </tile>
 <tile id="86" type="caver">
  <properties>
   <property name="caver" type="string" value="bodyguard" />
   <property name="health" type="int" value="5" />
   <property name="item" type="string" value="" />
  </properties>
 </tile>
 <tile id="87" type="caver">
  <properties>
   <property name="caver" type="string" value="leader" />
   <property name="health" type="int" value="3" />
   <property name="item" type="string" value="" />
  </properties>
 </tile>
 <tile id="88" type="nightmare" />
 <tile id="90" type="caver">
  <properties>
   <property name="caver" type="int" value="1" />
   <property name="health" type="string" value="" />
   <property name="item" type="string" value="" />
  </properties>
 </tile>
 <tile id="91" type="caver">
  <properties>
   <property name="caver" type="int" value="2" />
   <property name="health" type="string" value="" />
   <property name="item" type="string" value="" />
  </properties>
 </tile>
 <tile id="92" type="caver">
  <properties>
   <property name="caver" type="int" value="3" />
   <property name="health" type="string" value="" />
   <property name="item" type="string" value="" />
  </properties>
 </tile>
 <tile id="93" type="caver">
  <properties>
   <property name="caver" type="int" value="4" />
   <property name="health" type="string" value="" />
   <property name="item" type="string" value="" />
  </properties>
 </tile>
 <tile id="94" type="caver">
  <properties>
   <property name="caver" type="int" value="5" />
   <property name="health" type="string" value="" />
   <property name="item" type="string" value="" />
  </properties>
 </tile>
 <tile id="95" type="caver">
  <properties>
   <property name="caver" type="int" value="6" />
   <property name="health" type="string" value="" />
   <property name="item" type="string" value="" />
  </properties>
 </tile>
 <tile id="100" type="shaft">
  <properties>
   <property name="seat" type="int" value="1" />
  </properties>
 </tile>
 <tile id="101" type="shaft">
  <properties>
   <property name="seat" type="int" value="2" />
  </properties>
 </tile>
 <tile id="102" type="shaft">
  <properties>
   <property name="seat" type="int" value="3" />
  </properties>
 </tile>
 <tile id="103" type="shaft">
  <properties>
   <property name="seat" type="int" value="4" />
  </properties>
 </tile>
 <tile id="104" type="boulder" />
 <tile id="105" type="crystal" />
 <tile id="106" type="soil" />
 <tile id="110" type="landmark">
  <properties>
   <property name="landmark" type="string" value="lake" />
  </properties>
 </tile>
 <tile id="111" type="landmark">
  <properties>
   <property name="landmark" type="string" value="geode" />
  </properties>
 </tile>
 <tile id="112" type="landmark">
  <properties>
   <property name="landmark" type="string" value="fossil" />
  </properties>
 </tile>
 <tile id="113" type="landmark">
  <properties>
   <property name="landmark" type="string" value="ruin" />
  </properties>
 </tile>
 <tile id="114" type="landmark">
  <properties>
   <property name="landmark" type="string" value="mushrooms" />
  </properties>
 </tile>
 <tile id="120" type="cache">
  <properties>
   <property name="item" type="string" value="first-aid" />
  </properties>
 </tile>
 <tile id="121" type="cache">
  <properties>
   <property name="item" type="string" value="salts" />
  </properties>
 </tile>
 <tile id="122" type="cache">
  <properties>
   <property name="item" type="string" value="chocolate" />
  </properties>
 </tile>
 <tile id="123" type="cache">
  <properties>
   <property name="item" type="string" value="flare" />
  </properties>
 </tile>
 <tile id="124" type="cache">
  <properties>
   <property name="item" type="string" value="smoke" />
  </properties>
 </tile>
 <tile id="125" type="cache">
  <properties>
   <property name="item" type="string" value="lifeline" />
  </properties>
 </tile>
 <tile id="126" type="cache">
  <properties>
   <property name="item" type="string" value="ladder" />
  </properties>
 </tile>
 <tile id="127" type="cache">
  <properties>
   <property name="item" type="string" value="spade" />
  </properties>
 </tile>
 <tile id="128" type="cache">
  <properties>
   <property name="item" type="string" value="dynamite" />
  </properties>
 </tile>
 <tile id="129" type="cache">
  <properties>
   <property name="item" type="string" value="helmet" />
  </properties>
 </tile>
 <tile id="130" type="cache">
  <properties>
   <property name="item" type="string" value="air-tank" />
  </properties>
 </tile>
 <tile id="131" type="cache">
  <properties>
   <property name="item" type="string" value="boots" />
  </properties>
 </tile>
 <tile id="132" type="leaper" />
</tileset>
