-- Saved in format 3. Its keys were made for this file alone. Never edit it.
-- A side game, a sign-up, and a knock-out in its second heat, with undos and changes of people.
-- shown: {"races":{"1":{"winner":null,"phase":"rolling","turn":1,"step":"1.4","names":{}},"2":{"winner":"red","phase":"finished","turn":2,"step":"9.8","pad":[{"turn":1,"bids":{"red":"6","yellow":"X"},"moved":{"yellow":5,"red":6},"x":5,"blocked":["3","4"]},{"turn":2,"bids":{"red":"7","yellow":"6"},"moved":{"yellow":6,"red":7},"blocked":["3","4"]}],"names":{"red":{"1":"Maria","2":"Tom","3":"Aylin","4":"Quentin"},"yellow":{"1":"Jonas","2":"Mei","3":"Omar"}},"lines":{"red":[1,2,3,4],"yellow":[2,3,1]}},"3":{"winner":null,"phase":"bidding","turn":1,"step":"25.1","pad":[],"names":{"red":{"1":"Greta","2":"Ines","3":"Zoë"},"yellow":{"1":"Felix","2":"Nadia","3":"Paul"}},"lines":{"red":[1,2,3],"yellow":[1,2,3]},"sealed":{"red":"6"}}},"people":{"1":"Maria","2":"Tom","3":"Aylin","4":"Jonas","5":"Mei","6":"Omar","7":"Greta","8":"Luca","9":"Zoë","10":"Felix","11":"Nadia","12":"Paul","13":"Ines","14":"Kofi","15":"Quentin"}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 06:47:36.508947+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'wuermeln','format_2','2027-01-02 06:47:36.511234+00:00');
INSERT INTO "_sqlite_migrations" VALUES(3,'wuermeln','format_3','2027-01-02 16:13:50.762316+00:00');
CREATE TABLE "competitions" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "competitions" VALUES(1,'{"style":"rematches","label":"wurm_drin","number":1,"name":"","fixtures":[],"last_fixture":0,"races_each":0,"seed":0}',1794888216);
INSERT INTO "competitions" VALUES(2,'{"style":"knockout","label":"knockout","number":1,"name":"","fixtures":[{"id":1,"stage":"heat","number":1,"lanes":{"red":3,"yellow":4}},{"id":2,"stage":"heat","number":2,"lanes":{"red":5,"yellow":6}},{"id":3,"stage":"final","number":1,"round":2,"winners_of":[1,2]}],"last_fixture":3,"races_each":0,"seed":3255389356}',2088684310);
CREATE TABLE "counters" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "counters" VALUES('competitions','{"last":2}',936495463);
INSERT INTO "counters" VALUES('people','{"last":16}',4129522051);
INSERT INTO "counters" VALUES('races','{"last":3}',2413536082);
INSERT INTO "counters" VALUES('teams','{"last":6}',2418822224);
CREATE TABLE generation (previous INTEGER, present INTEGER);
INSERT INTO "generation" VALUES(-5655065688016049304,-1921966756858204281);
CREATE TABLE "history" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "history" VALUES(1,'{"command":"start","before":{"teams":{"1":null,"2":null},"competitions":{"1":null},"races":{"1":null},"tracks":{"1":null},"keys":{"nDAAfTWPr40GzGHX7O8dIK":null,"pla9TfNCKMqaVbzRSpH9U8":null}},"after":{"teams":{"1":{"colour":"gritty","places":{},"setter":null,"name":"","schedule":null,"number":null,"club":"","away":false},"2":{"colour":"toni","places":{},"setter":null,"name":"","schedule":null,"number":null,"club":"","away":false}},"competitions":{"1":{"style":"rematches","label":"wurm_drin","number":1,"name":"","fixtures":[],"last_fixture":0,"races_each":0,"seed":0}},"races":{"1":{"game":"wurm_drin","setup":{"players":2},"teams":{"gritty":1,"toni":2},"track":1,"competition":1,"number":1,"started":1798862400.0}},"tracks":{"1":{"race":1,"practice":null,"screen":"race","hold":null,"shortened":false,"waiting":{}}},"keys":{"nDAAfTWPr40GzGHX7O8dIK":{"role":"team","number":1},"pla9TfNCKMqaVbzRSpH9U8":{"role":"team","number":2}}}}',1329797430);
INSERT INTO "history" VALUES(2,'{"command":"add_people","before":{"people":{"1":null,"2":null,"3":null,"4":null,"5":null,"6":null,"7":null,"8":null,"9":null,"10":null,"11":null,"12":null,"13":null},"keys":{"Y40GqRkJ1r1cJ36qoJ0ra2":null,"8MfrT3Y2qFGXub21z7TTrY":null,"ITUAm71HSHVvTUl9HPDioM":null,"6UikdrPLj7VFQ1L6CSMHO4":null,"IEAOPrcTkfKUaq8b9KSwCe":null,"QNNopN9q249xw5Cf6q4q7j":null,"btKYzMgvki2u4CuGUSCisI":null,"0BLkOYH6YQuQ0Tlb8siRNQ":null,"YODkQFSNLaeyjrbqcoW3iv":null,"7emqXzbDBpWb9Idk7l923C":null,"iGhrn4uyDY2wpSEpLvcCik":null,"zbYphnn9hLM0lW2smffBlg":null,"Un1v2ufs9XfRBzWYutyE9w":null}},"after":{"people":{"1":{"name":"Maria","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""},"2":{"name":"Tom","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""},"3":{"name":"Aylin","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""},"4":{"name":"Jonas","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""},"5":{"name":"Mei","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""},"6":{"name":"Omar","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""},"7":{"name":"Greta","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""},"8":{"name":"Luca","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""},"9":{"name":"Zoë","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""},"10":{"name":"Felix","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""},"11":{"name":"Nadia","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""},"12":{"name":"Paul","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""},"13":{"name":"Ines","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""}},"keys":{"Y40GqRkJ1r1cJ36qoJ0ra2":{"role":"person","number":1},"8MfrT3Y2qFGXub21z7TTrY":{"role":"person","number":2},"ITUAm71HSHVvTUl9HPDioM":{"role":"person","number":3},"6UikdrPLj7VFQ1L6CSMHO4":{"role":"person","number":4},"IEAOPrcTkfKUaq8b9KSwCe":{"role":"person","number":5},"QNNopN9q249xw5Cf6q4q7j":{"role":"person","number":6},"btKYzMgvki2u4CuGUSCisI":{"role":"person","number":7},"0BLkOYH6YQuQ0Tlb8siRNQ":{"role":"person","number":8},"YODkQFSNLaeyjrbqcoW3iv":{"role":"person","number":9},"7emqXzbDBpWb9Idk7l923C":{"role":"person","number":10},"iGhrn4uyDY2wpSEpLvcCik":{"role":"person","number":11},"zbYphnn9hLM0lW2smffBlg":{"role":"person","number":12},"Un1v2ufs9XfRBzWYutyE9w":{"role":"person","number":13}}}}',721331913);
INSERT INTO "history" VALUES(3,'{"command":"form_teams","before":{"teams":{"3":null,"4":null,"5":null,"6":null},"competitions":{"2":null},"tracks":{"1":{"race":1,"practice":null,"screen":"race","hold":null,"shortened":false,"waiting":{}}},"keys":{"jgxFWVhHldiHuwPnZlNPA3":null,"806OFhqUkN8WEgQp3u2fIJ":null,"RX2EnJTBXwjp1d706K5Pbn":null,"6F0EF4UyyWoGuCIztT6bgG":null},"options":{"1":{"watchers_see":"first_names","units":"m","room_m":24.0,"room_width_m":null,"minutes":null,"courses":1,"signup_open":true,"countdown":0,"assistants":false,"listed_assistants":0,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":""}}},"after":{"teams":{"3":{"colour":"red","places":{"1":1,"2":2,"3":3},"setter":null,"name":"","schedule":2,"number":1,"club":"","away":false},"4":{"colour":"yellow","places":{"1":4,"2":5,"3":6},"setter":null,"name":"","schedule":2,"number":2,"club":"","away":false},"5":{"colour":"red","places":{"1":7,"2":8,"3":9},"setter":null,"name":"","schedule":2,"number":3,"club":"","away":false},"6":{"colour":"yellow","places":{"1":10,"2":11,"3":12},"setter":null,"name":"","schedule":2,"number":4,"club":"","away":false}},"competitions":{"2":{"style":"knockout","label":"knockout","number":1,"name":"","fixtures":[{"id":1,"stage":"heat","number":1,"lanes":{"red":3,"yellow":4}},{"id":2,"stage":"heat","number":2,"lanes":{"red":5,"yellow":6}},{"id":3,"stage":"final","number":1,"round":2,"winners_of":[1,2]}],"last_fixture":3,"races_each":0,"seed":3255389356}},"tracks":{"1":{"race":null,"practice":null,"screen":"race","hold":null,"shortened":false,"waiting":{}}},"keys":{"jgxFWVhHldiHuwPnZlNPA3":{"role":"team","number":3},"806OFhqUkN8WEgQp3u2fIJ":{"role":"team","number":4},"RX2EnJTBXwjp1d706K5Pbn":{"role":"team","number":5},"6F0EF4UyyWoGuCIztT6bgG":{"role":"team","number":6}},"options":{"1":{"watchers_see":"first_names","units":"m","room_m":24.0,"room_width_m":null,"minutes":null,"courses":1,"signup_open":true,"countdown":0,"assistants":false,"listed_assistants":2,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":""}}}}',3700818355);
INSERT INTO "history" VALUES(4,'{"command":"start_fixture","before":{"races":{"2":null},"tracks":{"1":{"race":null,"practice":null,"screen":"race","hold":null,"shortened":false,"waiting":{}}}},"after":{"races":{"2":{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":3,"yellow":4},"track":1,"competition":2,"fixture":1,"stage":"heat","number":1,"last_fixture":3,"listed_assistants":2,"started":1798862456.0}},"tracks":{"1":{"race":2,"practice":null,"screen":"race","hold":null,"shortened":false,"waiting":{}}}}}',1208968825);
INSERT INTO "history" VALUES(5,'{"command":"start_fixture","before":{"races":{"3":null},"tracks":{"1":{"race":2,"practice":null,"screen":"race","hold":null,"shortened":false,"waiting":{}}}},"after":{"races":{"3":{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":5,"yellow":6},"track":1,"competition":2,"fixture":2,"stage":"heat","number":2,"last_fixture":3,"listed_assistants":2,"started":1798862561.0}},"tracks":{"1":{"race":3,"practice":null,"screen":"race","hold":null,"shortened":false,"waiting":{}}}}}',2881832943);
CREATE TABLE "replacements" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "replacements" VALUES('aReplacedKey0123456789','{"key":"itsSuccessor0123456789","command":"reissued"}',3686626037);
CREATE TABLE "keys" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "keys" VALUES('0BLkOYH6YQuQ0Tlb8siRNQ','{"role":"person","number":8}',372893765);
INSERT INTO "keys" VALUES('6F0EF4UyyWoGuCIztT6bgG','{"role":"team","number":6}',869055336);
INSERT INTO "keys" VALUES('6UikdrPLj7VFQ1L6CSMHO4','{"role":"person","number":4}',1607925531);
INSERT INTO "keys" VALUES('787dLHeMhHc4ibe5lLoTxy','{"role":"watch","number":2}',865033058);
INSERT INTO "keys" VALUES('7emqXzbDBpWb9Idk7l923C','{"role":"person","number":10}',2693198004);
INSERT INTO "keys" VALUES('806OFhqUkN8WEgQp3u2fIJ','{"role":"team","number":4}',2637065912);
INSERT INTO "keys" VALUES('8MfrT3Y2qFGXub21z7TTrY','{"role":"person","number":2}',2038787643);
INSERT INTO "keys" VALUES('IEAOPrcTkfKUaq8b9KSwCe','{"role":"person","number":5}',3242561522);
INSERT INTO "keys" VALUES('ITUAm71HSHVvTUl9HPDioM','{"role":"person","number":3}',477421099);
INSERT INTO "keys" VALUES('QNNopN9q249xw5Cf6q4q7j','{"role":"person","number":6}',118738142);
INSERT INTO "keys" VALUES('RX2EnJTBXwjp1d706K5Pbn','{"role":"team","number":5}',1144201790);
INSERT INTO "keys" VALUES('UazAp4C7MtmTcmGNfVuXDH','{"role":"referee","number":2}',2973369629);
INSERT INTO "keys" VALUES('Un1v2ufs9XfRBzWYutyE9w','{"role":"person","number":13}',2444709134);
INSERT INTO "keys" VALUES('Y40GqRkJ1r1cJ36qoJ0ra2','{"role":"person","number":1}',880663816);
INSERT INTO "keys" VALUES('YODkQFSNLaeyjrbqcoW3iv','{"role":"person","number":9}',3743096051);
INSERT INTO "keys" VALUES('bqyzgrLnJ67qqFIU7LmsDG','{"role":"signup","number":1}',2208441639);
INSERT INTO "keys" VALUES('btKYzMgvki2u4CuGUSCisI','{"role":"person","number":7}',2907621410);
INSERT INTO "keys" VALUES('ffLMbKLrymYdie1gNgaRoj','{"role":"watch","number":1}',548220117);
INSERT INTO "keys" VALUES('iGhrn4uyDY2wpSEpLvcCik','{"role":"person","number":11}',3228797042);
INSERT INTO "keys" VALUES('j1cyVuKABBAyYcoSAh8Sqw','{"role":"referee","number":1}',3420582823);
INSERT INTO "keys" VALUES('jgxFWVhHldiHuwPnZlNPA3','{"role":"team","number":3}',4122461716);
INSERT INTO "keys" VALUES('m9E3jx22fD8VX6IF26RtH7','{"role":"person","number":15}',2037708090);
INSERT INTO "keys" VALUES('nDAAfTWPr40GzGHX7O8dIK','{"role":"team","number":1}',3624440359);
INSERT INTO "keys" VALUES('pla9TfNCKMqaVbzRSpH9U8','{"role":"team","number":2}',749472652);
INSERT INTO "keys" VALUES('ypHMNyPeW1NcEpdtDg8WB2','{"role":"person","number":14}',2284637172);
INSERT INTO "keys" VALUES('zbYphnn9hLM0lW2smffBlg','{"role":"person","number":12}',3858418989);
CREATE TABLE "lists" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "lists" VALUES(1,'{"id":"0a1b2c3d4e5f","sample":["9d3c2f6a71b0"],"header":1,"columns":{"77aa01c9e3d4":"span"},"unit":"cm","dates":"dmy","coming":{"c04e5b1f92a6":false},"unticked":["1be07d54a3c8"],"overruled":["e2f68a903b17"],"people":["5f1c09ab77d2"]}',2025276651);
CREATE TABLE log (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            sender TEXT NOT NULL,
            id TEXT NOT NULL,
            type TEXT NOT NULL,
            race INTEGER,
            events TEXT,
            at REAL NOT NULL,
            undoes INTEGER,
            crc INTEGER NOT NULL,
            UNIQUE (sender, id)
        );
INSERT INTO "log" VALUES(1,'referee:1','7f1bf8358b10650c','start',1,'[{"type":"started","setup":{"players":2,"long":false,"dice":"app","marks":{"daisy":18,"strawberry":34,"compost":47,"edge":52}}}]',1798862400.0,NULL,3417077297);
INSERT INTO "log" VALUES(2,'referee:1','5b9e1abae0f83fee','roll',1,'[{"type":"rolled","worm":"gritty","colour":"yellow"},{"type":"pushed","worm":"gritty","colour":"yellow","cm":4},{"type":"turn_ended"}]',1798862407.0,NULL,103695346);
INSERT INTO "log" VALUES(3,'referee:1','602d5f192dbebc89','undo',1,'[{"type":"undone","fallen":{"1":"yellow"}}]',1798862414.0,1,1523794935);
INSERT INTO "log" VALUES(4,'referee:1','787a659cfe5b1444','roll',1,'[{"type":"rolled","worm":"gritty","colour":"yellow"},{"type":"pushed","worm":"gritty","colour":"yellow","cm":4},{"type":"turn_ended"}]',1798862421.0,NULL,2279272339);
INSERT INTO "log" VALUES(5,'referee:1','6a328d59b51fe511','add_people',NULL,NULL,1798862428.0,NULL,931700344);
INSERT INTO "log" VALUES(6,'referee:1','715dee36d589ee8b','configure',NULL,NULL,1798862435.0,NULL,3008000140);
INSERT INTO "log" VALUES(7,'signup:1','ac71ffb2ff100847','sign_up',NULL,NULL,1798862442.0,NULL,273205788);
INSERT INTO "log" VALUES(8,'referee:1','37041af4f5b4ecfc','form_teams',NULL,NULL,1798862449.0,NULL,3659785461);
INSERT INTO "log" VALUES(9,'referee:1','e82f7b4306c1e19e','start_fixture',2,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798862456.0,NULL,1871583442);
INSERT INTO "log" VALUES(10,'referee:1','83de74783b7f345a','bid',2,'[{"type":"bid_placed","worm":"red","face":"6","card":true}]',1798862463.0,NULL,1733351660);
INSERT INTO "log" VALUES(11,'referee:1','9f1706064183f305','bid',2,'[{"type":"bid_placed","worm":"yellow","face":"X","card":true}]',1798862470.0,NULL,2609612967);
INSERT INTO "log" VALUES(12,'referee:1','ff5fdf782878a505','reveal',2,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"6","yellow":"X"},"blocked":["3","4"],"lone_x":"yellow","free":[5,7]}}]',1798862477.0,NULL,2259521706);
INSERT INTO "log" VALUES(13,'referee:1','3cce433246fdf496','choose',2,'[{"type":"judged","cause":"choice","verdict":{"bids":{"red":"6","yellow":"X"},"blocked":["3","4"],"lone_x":"yellow","free":[5,7],"number":5,"moves":[{"worm":"yellow","number":5,"moved":5,"head":2},{"worm":"red","number":6,"moved":6,"head":1}]}}]',1798862484.0,NULL,2544746994);
INSERT INTO "log" VALUES(14,'referee:1','fcba611af5ecc245','next_turn',2,'[{"type":"turn_opened","turn":2,"worms":{"red":{"line":[1,2,3],"holder":1,"segments":6,"last_hat":3},"yellow":{"line":[2,3,1],"holder":2,"barred":["X"],"segments":5,"last_hat":3}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798862491.0,NULL,3631743395);
INSERT INTO "log" VALUES(15,'referee:1','9407c446c63f433b','arrive',2,'[{"type":"regrouped","change":"arrive","worm":"red","after":{"line":[1,2,3,4],"holder":1,"segments":6,"last_hat":4,"stand_ins":{"4":0}}}]',1798862498.0,NULL,2937250168);
INSERT INTO "log" VALUES(16,'desk','ac99656cedf6a79e','regroup',2,'[{"type":"crew_changed","worm":"red","after":{"line":[1,2,3,4],"holder":1,"segments":6,"last_hat":4},"votes":{}}]',1798862498.0,NULL,1748233585);
INSERT INTO "log" VALUES(17,'referee:1','17475de66eb9a7a6','bid',2,'[{"type":"bid_placed","worm":"red","face":"7","card":true}]',1798862505.0,NULL,964555494);
INSERT INTO "log" VALUES(18,'referee:1','6bcb2cf7cdf1a0b5','bid',2,'[{"type":"bid_placed","worm":"yellow","face":"5","card":true}]',1798862512.0,NULL,2017786716);
INSERT INTO "log" VALUES(19,'referee:1','7bfe3ff39da3c538','reveal',2,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"7","yellow":"5"},"blocked":["3","4"],"moves":[{"worm":"yellow","number":5,"moved":5,"head":3},{"worm":"red","number":7,"moved":7,"head":2}]}}]',1798862519.0,NULL,280622742);
INSERT INTO "log" VALUES(20,'referee:1','5136d12b9cddecd8','undo',2,'[{"type":"taken_back","bids":{},"closed":[],"votes":{},"foreseen":{}}]',1798862526.0,10,432626720);
INSERT INTO "log" VALUES(21,'referee:1','f63c82787b25a504','bid',2,'[{"type":"bid_placed","worm":"red","face":"7","card":true}]',1798862533.0,NULL,3416241453);
INSERT INTO "log" VALUES(22,'referee:1','949d72a2ee9a8081','bid',2,'[{"type":"bid_placed","worm":"yellow","face":"6","card":true}]',1798862540.0,NULL,3592752353);
INSERT INTO "log" VALUES(23,'referee:1','84354ad8650fa743','reveal',2,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"7","yellow":"6"},"blocked":["3","4"],"moves":[{"worm":"yellow","number":6,"moved":6,"head":2},{"worm":"red","number":7,"moved":7,"head":2}]}}]',1798862547.0,NULL,806758451);
INSERT INTO "log" VALUES(24,'referee:1','6c67559e7b3d5433','win',2,'[{"type":"won","worm":"red"}]',1798862554.0,NULL,653562359);
INSERT INTO "log" VALUES(25,'referee:1','b46c5e2a4d45655d','start_fixture',3,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798862561.0,NULL,2173510247);
INSERT INTO "log" VALUES(26,'referee:1','964864154d25a9e6','substitute',3,'[{"type":"regrouped","change":"substitute","worm":"red","after":{"line":[1,2,3],"holder":1,"last_hat":3,"stand_ins":{"2":0}}}]',1798862568.0,NULL,3115608377);
INSERT INTO "log" VALUES(27,'desk','de21bd55bb8576ea','regroup',3,'[{"type":"crew_changed","worm":"red","after":{"line":[1,2,3],"holder":1,"last_hat":3},"votes":{}}]',1798862568.0,NULL,4277444342);
INSERT INTO "log" VALUES(28,'team:5','08aabfcf61a92534','bid',3,'[{"type":"bid_placed","worm":"red","face":"6"}]',1798862575.0,NULL,2127324382);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":24.0,"room_width_m":null,"minutes":null,"courses":1,"signup_open":true,"countdown":0,"assistants":false,"listed_assistants":2,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":""}',4083451752);
CREATE TABLE "people" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "people" VALUES(1,'{"name":"Maria","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""}',2798493195);
INSERT INTO "people" VALUES(2,'{"name":"Tom","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""}',3267218331);
INSERT INTO "people" VALUES(3,'{"name":"Aylin","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""}',859547309);
INSERT INTO "people" VALUES(4,'{"name":"Jonas","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""}',2140675053);
INSERT INTO "people" VALUES(5,'{"name":"Mei","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""}',3023974418);
INSERT INTO "people" VALUES(6,'{"name":"Omar","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""}',3222784968);
INSERT INTO "people" VALUES(7,'{"name":"Greta","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""}',3262060428);
INSERT INTO "people" VALUES(8,'{"name":"Luca","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""}',3897370752);
INSERT INTO "people" VALUES(9,'{"name":"Zoë","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""}',1510982720);
INSERT INTO "people" VALUES(10,'{"name":"Felix","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""}',3906075169);
INSERT INTO "people" VALUES(11,'{"name":"Nadia","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""}',1358168432);
INSERT INTO "people" VALUES(12,'{"name":"Paul","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""}',2942379731);
INSERT INTO "people" VALUES(13,'{"name":"Ines","span_cm":null,"height_cm":170.0,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""}',3881637312);
INSERT INTO "people" VALUES(14,'{"name":"Kofi","span_cm":null,"height_cm":null,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""}',602590378);
INSERT INTO "people" VALUES(15,'{"name":"Quentin","span_cm":null,"height_cm":null,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""}',400279375);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(1,'{"game":"wurm_drin","setup":{"players":2},"teams":{"gritty":1,"toni":2},"track":1,"competition":1,"number":1,"started":1798862400.0}',1195801446);
INSERT INTO "races" VALUES(2,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":3,"yellow":4},"track":1,"competition":2,"fixture":1,"stage":"heat","number":1,"last_fixture":3,"listed_assistants":2,"roster_changes":[{"outcome":6,"hats":[[3,4,null,15]],"setters":{},"added":15}],"started":1798862456.0,"ended":1798862554.0,"winner":"red","ground":{"red":13,"yellow":11},"raced":{"3":{"4":15,"1":1,"2":2,"3":3},"4":{"1":4,"2":5,"3":6}}}',60777381);
INSERT INTO "races" VALUES(3,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":5,"yellow":6},"track":1,"competition":2,"fixture":2,"stage":"heat","number":2,"last_fixture":3,"listed_assistants":2,"roster_changes":[{"outcome":1,"hats":[[5,2,8,13]],"setters":{},"added":null}],"started":1798862561.0}',2942062337);
CREATE TABLE "removed" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "removed" VALUES(16,'{"fingerprint":"5f1c09ab77d2"}',2322081055);
CREATE TABLE "signups" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "signups" VALUES(14,'{"command":"ac71ffb2ff100847","approved":false}',1256606812);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"gritty","places":{},"setter":null,"name":"","schedule":null,"number":null,"club":"","away":false}',1422301802);
INSERT INTO "teams" VALUES(2,'{"colour":"toni","places":{},"setter":null,"name":"","schedule":null,"number":null,"club":"","away":false}',2468224955);
INSERT INTO "teams" VALUES(3,'{"colour":"red","places":{"4":15,"1":1,"2":2,"3":3},"setter":null,"name":"","schedule":2,"number":1,"club":"","away":false}',389919035);
INSERT INTO "teams" VALUES(4,'{"colour":"yellow","places":{"1":4,"2":5,"3":6},"setter":null,"name":"","schedule":2,"number":2,"club":"","away":false}',422717953);
INSERT INTO "teams" VALUES(5,'{"colour":"red","places":{"1":7,"2":13,"3":9},"setter":null,"name":"","schedule":2,"number":3,"club":"","away":false}',1568291093);
INSERT INTO "teams" VALUES(6,'{"colour":"yellow","places":{"1":10,"2":11,"3":12},"setter":null,"name":"","schedule":2,"number":4,"club":"","away":false}',2076232212);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":3,"practice":null,"screen":"race","hold":null,"shortened":false,"waiting":{}}',1050643527);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',28);
COMMIT;
