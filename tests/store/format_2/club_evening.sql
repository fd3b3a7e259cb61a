-- Saved in format 2. Its keys were made for this file alone. Never edit it.
-- Small games with named players: one is on the list, two share a name, and one was renamed.
-- shown: {"races":{"1":{"winner":"red","phase":"finished","turn":1,"step":"2.2","names":{}},"2":{"winner":"red","phase":"finished","turn":1,"step":"4.2","names":{}},"3":{"winner":null,"phase":"rolling","turn":1,"step":"6.2","names":{}},"4":{"winner":"blue","phase":"finished","turn":1,"step":"10.2","names":{}},"5":{"winner":"yellow","phase":"finished","turn":1,"step":"12.2","names":{}},"6":{"winner":null,"phase":"bidding","turn":1,"step":"14.1","names":{}}},"people":{"1":"Ben Roth","2":"Spare Sam"},"standings":{"Table game":[["Cem",1,1],["Cem",0,1]],"Da ist der Wurm drin":[["Cem",0,0],["Anna Weber",0,0],["Dora",0,0],["Lady Silver",0,0]],"Game on screen":[["Anna Weber",1,3],["Ben Roth",1,2],["Cem",1,2],["Blue (bot)",0,1]]}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 16:19:19.645799+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'wuermeln','format_2','2027-01-02 16:19:19.648606+00:00');
CREATE TABLE "competitions" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "competitions" VALUES(1,'{"style":"rematches","label":"board","number":1,"name":"","fixtures":[],"last_fixture":0,"races_each":0,"seed":0}',3525883647);
INSERT INTO "competitions" VALUES(2,'{"style":"rematches","label":"wurm_drin","number":1,"name":"","fixtures":[],"last_fixture":0,"races_each":0,"seed":0}',3581749450);
INSERT INTO "competitions" VALUES(3,'{"style":"rematches","label":"table","number":1,"name":"","fixtures":[],"last_fixture":0,"races_each":0,"seed":0}',1288282794);
CREATE TABLE "counters" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "counters" VALUES('people','{"last":2}',1609458517);
INSERT INTO "counters" VALUES('teams','{"last":8}',246374878);
INSERT INTO "counters" VALUES('competitions','{"last":3}',785053734);
INSERT INTO "counters" VALUES('races','{"last":6}',4071380759);
CREATE TABLE generation (previous INTEGER, present INTEGER);
INSERT INTO "generation" VALUES(-6218171216970567307,3194183507262843787);
CREATE TABLE "history" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "history" VALUES(1,'{"command":"add_people","before":{"people":{"1":null,"2":null},"keys":{"gjRNCwX3W9dm4LbGWJDl5A":null,"2M0qkbONjaQwFPv66E0n4N":null}},"after":{"people":{"1":{"name":"Ben Roth","span_cm":null,"height_cm":null,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""},"2":{"name":"Spare Sam","span_cm":null,"height_cm":null,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""}},"keys":{"gjRNCwX3W9dm4LbGWJDl5A":{"role":"person","number":1},"2M0qkbONjaQwFPv66E0n4N":{"role":"person","number":2}}}}',303552822);
INSERT INTO "history" VALUES(2,'{"command":"start","before":{"teams":{"1":null,"2":null,"3":null},"competitions":{"1":null},"races":{"1":null},"tracks":{"1":null},"keys":{"VkNTJDaeRon5JWi4Nm1rVK":null,"gkcjmxl976aXYeuP0extZz":null,"213SJbVSPVtS7vYmFVRhKR":null}},"after":{"teams":{"1":{"colour":"red","places":{},"setter":null,"name":"Anna Weber","schedule":null,"number":null,"club":"","away":false,"bot":false},"2":{"colour":"yellow","places":{},"setter":null,"name":"Ben Roth","schedule":null,"number":null,"club":"","away":false,"bot":false},"3":{"colour":"blue","places":{},"setter":null,"name":"Cem","schedule":null,"number":null,"club":"","away":false,"bot":false}},"competitions":{"1":{"style":"rematches","label":"board","number":1,"name":"","fixtures":[],"last_fixture":0,"races_each":0,"seed":0}},"races":{"1":{"game":"wuermeln","setup":{"format":"board","worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"}]},"teams":{"red":1,"yellow":2,"blue":3},"track":1,"competition":1,"number":1,"listed_assistants":2,"started":1798906759.9111137}},"tracks":{"1":{"race":1,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}},"keys":{"VkNTJDaeRon5JWi4Nm1rVK":{"role":"team","number":1},"gkcjmxl976aXYeuP0extZz":{"role":"team","number":2},"213SJbVSPVtS7vYmFVRhKR":{"role":"team","number":3}}}}',3218477395);
INSERT INTO "history" VALUES(3,'{"command":"start","before":{"teams":{"1":{"colour":"red","places":{},"setter":null,"name":"Anna Weber","schedule":null,"number":null,"club":"","away":false,"bot":false},"3":{"colour":"blue","places":{},"setter":null,"name":"Cem","schedule":null,"number":null,"club":"","away":false,"bot":false},"4":null},"races":{"2":null},"tracks":{"1":{"race":1,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}},"keys":{"5honaI3QhNWgq2fBgdrmGo":null}},"after":{"teams":{"1":{"colour":"yellow","places":{},"setter":null,"name":"Anna Weber","schedule":null,"number":null,"club":"","away":false,"bot":false},"3":{"colour":"red","places":{},"setter":null,"name":"Cem","schedule":null,"number":null,"club":"","away":false,"bot":false},"4":{"colour":"blue","places":{},"setter":null,"name":"","schedule":null,"number":null,"club":"","away":false,"bot":true}},"races":{"2":{"game":"wuermeln","setup":{"format":"board","worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue","bot":true}]},"teams":{"red":3,"yellow":1,"blue":4},"track":1,"competition":1,"number":2,"listed_assistants":2,"started":1798906759.9197705}},"tracks":{"1":{"race":2,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}},"keys":{"5honaI3QhNWgq2fBgdrmGo":{"role":"team","number":4}}}}',1029818714);
INSERT INTO "history" VALUES(4,'{"command":"start","before":{"teams":{"1":{"colour":"yellow","places":{},"setter":null,"name":"Anna Weber","schedule":null,"number":null,"club":"","away":false,"bot":false},"3":{"colour":"red","places":{},"setter":null,"name":"Cem","schedule":null,"number":null,"club":"","away":false,"bot":false},"5":null,"6":null},"competitions":{"2":null},"races":{"3":null},"tracks":{"1":{"race":2,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}},"keys":{"IufU3YdL0G1GXKrmMteEw6":null,"wGY1c45TbsyJoHMUtxcrAJ":null}},"after":{"teams":{"1":{"colour":"toni","places":{},"setter":null,"name":"Anna Weber","schedule":null,"number":null,"club":"","away":false,"bot":false},"3":{"colour":"gritty","places":{},"setter":null,"name":"Cem","schedule":null,"number":null,"club":"","away":false,"bot":false},"5":{"colour":"rudy","places":{},"setter":null,"name":"","schedule":null,"number":null,"club":"","away":false,"bot":false},"6":{"colour":"silver","places":{},"setter":null,"name":"","schedule":null,"number":null,"club":"","away":false,"bot":false}},"competitions":{"2":{"style":"rematches","label":"wurm_drin","number":1,"name":"","fixtures":[],"last_fixture":0,"races_each":0,"seed":0}},"races":{"3":{"game":"wurm_drin","setup":{"players":4},"teams":{"gritty":3,"toni":1,"rudy":5,"silver":6},"track":1,"competition":2,"number":1,"listed_assistants":2,"started":1798906759.9267476}},"tracks":{"1":{"race":3,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}},"keys":{"IufU3YdL0G1GXKrmMteEw6":{"role":"team","number":5},"wGY1c45TbsyJoHMUtxcrAJ":{"role":"team","number":6}}}}',1894554995);
INSERT INTO "history" VALUES(5,'{"command":"rename","before":{"teams":{"5":{"colour":"rudy","places":{},"setter":null,"name":"","schedule":null,"number":null,"club":"","away":false,"bot":false}}},"after":{"teams":{"5":{"colour":"rudy","places":{},"setter":null,"name":"Dorra","schedule":null,"number":null,"club":"","away":false,"bot":false}}}}',2927593258);
INSERT INTO "history" VALUES(6,'{"command":"rename","before":{"teams":{"5":{"colour":"rudy","places":{},"setter":null,"name":"Dorra","schedule":null,"number":null,"club":"","away":false,"bot":false}}},"after":{"teams":{"5":{"colour":"rudy","places":{},"setter":null,"name":"Dora","schedule":null,"number":null,"club":"","away":false,"bot":false}}}}',3683163690);
INSERT INTO "history" VALUES(7,'{"command":"start","before":{"teams":{"7":null,"8":null},"competitions":{"3":null},"races":{"4":null},"tracks":{"1":{"race":3,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}},"keys":{"JrtyyAfdt0ky36RnTqVyv6":null,"F8sOGIx3Ap5dEUNv75RTyy":null}},"after":{"teams":{"7":{"colour":"red","places":{},"setter":null,"name":"Cem","schedule":null,"number":null,"club":"","away":false,"bot":false},"8":{"colour":"blue","places":{},"setter":null,"name":"Cem","schedule":null,"number":null,"club":"","away":false,"bot":false}},"competitions":{"3":{"style":"rematches","label":"table","number":1,"name":"","fixtures":[],"last_fixture":0,"races_each":0,"seed":0}},"races":{"4":{"game":"wuermeln","setup":{"format":"table","worms":[{"colour":"red"},{"colour":"blue"}]},"teams":{"red":7,"blue":8},"track":1,"competition":3,"number":1,"listed_assistants":2,"started":1798906759.9343934}},"tracks":{"1":{"race":4,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}},"keys":{"JrtyyAfdt0ky36RnTqVyv6":{"role":"team","number":7},"F8sOGIx3Ap5dEUNv75RTyy":{"role":"team","number":8}}}}',4041535686);
INSERT INTO "history" VALUES(8,'{"command":"start","before":{"teams":{"1":{"colour":"toni","places":{},"setter":null,"name":"Anna Weber","schedule":null,"number":null,"club":"","away":false,"bot":false},"2":{"colour":"yellow","places":{},"setter":null,"name":"Ben Roth","schedule":null,"number":null,"club":"","away":false,"bot":false}},"races":{"5":null},"tracks":{"1":{"race":4,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}}},"after":{"teams":{"1":{"colour":"red","places":{},"setter":null,"name":"Anna Weber","schedule":null,"number":null,"club":"","away":false,"bot":false},"2":{"colour":"yellow","places":{},"setter":null,"name":"Ben Roth","schedule":null,"number":null,"club":"","away":false,"bot":false}},"races":{"5":{"game":"wuermeln","setup":{"format":"board","worms":[{"colour":"red"},{"colour":"yellow"}]},"teams":{"red":1,"yellow":2},"track":1,"competition":1,"number":3,"listed_assistants":2,"started":1798906759.9403212}},"tracks":{"1":{"race":5,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}}}}',1005114442);
INSERT INTO "history" VALUES(9,'{"command":"rematch","before":{"races":{"6":null},"tracks":{"1":{"race":5,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}}},"after":{"races":{"6":{"game":"wuermeln","setup":{"format":"board","worms":[{"colour":"red"},{"colour":"yellow"}]},"teams":{"red":1,"yellow":2},"track":1,"competition":1,"number":4,"listed_assistants":2,"started":1798906759.9459145}},"tracks":{"1":{"race":6,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}}}}',4048338724);
CREATE TABLE "keys" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "keys" VALUES('DCfgk0PNhR35e5rQMZYc2r','{"role":"referee","number":1}',1589054457);
INSERT INTO "keys" VALUES('J2iJNFQBarinZhOQl83p6O','{"role":"referee","number":2}',856906778);
INSERT INTO "keys" VALUES('Fyt5GBKJgtUpNiazfSWE50','{"role":"watch","number":1}',822100267);
INSERT INTO "keys" VALUES('uzrcXton7ddbr3pnQAPCNh','{"role":"watch","number":2}',2735824052);
INSERT INTO "keys" VALUES('k1WWx5lBQuH2Zu5I8o4xBC','{"role":"signup","number":1}',2927842315);
INSERT INTO "keys" VALUES('gjRNCwX3W9dm4LbGWJDl5A','{"role":"person","number":1}',3644580441);
INSERT INTO "keys" VALUES('2M0qkbONjaQwFPv66E0n4N','{"role":"person","number":2}',518205422);
INSERT INTO "keys" VALUES('VkNTJDaeRon5JWi4Nm1rVK','{"role":"team","number":1}',2712119338);
INSERT INTO "keys" VALUES('gkcjmxl976aXYeuP0extZz','{"role":"team","number":2}',3080103134);
INSERT INTO "keys" VALUES('213SJbVSPVtS7vYmFVRhKR','{"role":"team","number":3}',2579921673);
INSERT INTO "keys" VALUES('5honaI3QhNWgq2fBgdrmGo','{"role":"team","number":4}',1692555261);
INSERT INTO "keys" VALUES('IufU3YdL0G1GXKrmMteEw6','{"role":"team","number":5}',3886836071);
INSERT INTO "keys" VALUES('wGY1c45TbsyJoHMUtxcrAJ','{"role":"team","number":6}',213741506);
INSERT INTO "keys" VALUES('JrtyyAfdt0ky36RnTqVyv6','{"role":"team","number":7}',1378026754);
INSERT INTO "keys" VALUES('F8sOGIx3Ap5dEUNv75RTyy','{"role":"team","number":8}',4193972147);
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
INSERT INTO "log" VALUES(1,'referee:1','ef14e9926c8c2f09','add_people',NULL,NULL,1.79890675990943622589e+09,NULL,3138567409);
INSERT INTO "log" VALUES(2,'referee:1','30d121c3044e728f','start',1,'[{"type":"table_set","race":{"type":"started","settings":{"format":"board","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"],["blue"]]},"worms":{"red":{},"yellow":{},"blue":{}},"blocked":["3","4"]},"worms":{"red":[[0.0,-2.0],[-1.0,-2.0],[-2.0,-2.0],[-3.0,-2.0],[-4.0,-2.0],[-5.0,-2.0],[-6.0,-2.0]],"yellow":[[0.0,0.0],[-1.0,0.0],[-2.0,0.0],[-3.0,0.0],[-4.0,0.0],[-5.0,0.0],[-6.0,0.0]],"blue":[[0.0,2.0],[-1.0,2.0],[-2.0,2.0],[-3.0,2.0],[-4.0,2.0],[-5.0,2.0],[-6.0,2.0]]},"posts":[[24.5,-2.5],[24.5,2.5]],"bots":{},"seed":3553260803050964941}]',1.79890675991111373901e+09,NULL,4034313764);
INSERT INTO "log" VALUES(3,'referee:1','65ea23f933188ea9','win',1,'[{"type":"won","worm":"red","by_decision":true}]',1.79890675991480898857e+09,NULL,1676891269);
INSERT INTO "log" VALUES(4,'referee:1','e5efab2b118728da','start',2,'[{"type":"table_set","race":{"type":"started","settings":{"format":"board","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"],["blue"]]},"worms":{"red":{},"yellow":{},"blue":{}},"blocked":["3","4"]},"worms":{"red":[[0.0,-2.0],[-1.0,-2.0],[-2.0,-2.0],[-3.0,-2.0],[-4.0,-2.0],[-5.0,-2.0],[-6.0,-2.0]],"yellow":[[0.0,0.0],[-1.0,0.0],[-2.0,0.0],[-3.0,0.0],[-4.0,0.0],[-5.0,0.0],[-6.0,0.0]],"blue":[[0.0,2.0],[-1.0,2.0],[-2.0,2.0],[-3.0,2.0],[-4.0,2.0],[-5.0,2.0],[-6.0,2.0]]},"posts":[[24.5,-2.5],[24.5,2.5]],"bots":{"blue":"cunning"},"seed":8211050864078048428},{"type":"bid_placed","worm":"blue","face":"7"}]',1.7989067599197704792e+09,NULL,1433551450);
INSERT INTO "log" VALUES(5,'referee:1','df36986687b2d20b','win',2,'[{"type":"won","worm":"red","by_decision":true}]',1.79890675992270231247e+09,NULL,1617261208);
INSERT INTO "log" VALUES(6,'referee:1','3262911108be998c','start',3,'[{"type":"started","setup":{"players":4,"long":false,"dice":"app","marks":{"daisy":18,"strawberry":34,"compost":47,"edge":52}}}]',1.7989067599267475605e+09,NULL,196071951);
INSERT INTO "log" VALUES(7,'referee:1','8989e5a6cd6f4317','rename',NULL,NULL,1.7989067599305639267e+09,NULL,1128743664);
INSERT INTO "log" VALUES(8,'referee:1','e372475fa02dbb9b','rename',NULL,NULL,1.79890675993202567101e+09,NULL,3655746725);
INSERT INTO "log" VALUES(9,'referee:1','c5c8ae1652524b60','roll',3,'[{"type":"rolled","worm":"gritty","colour":"yellow"},{"type":"pushed","worm":"gritty","colour":"yellow","cm":4},{"type":"turn_ended"}]',1.79890675993314862251e+09,NULL,3374322010);
INSERT INTO "log" VALUES(10,'referee:1','e2eb36ed82906a0e','start',4,'[{"type":"started","settings":{"format":"table","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["blue"]]},"worms":{"red":{},"blue":{}},"blocked":["3","4"]}]',1.79890675993439340591e+09,NULL,614525081);
INSERT INTO "log" VALUES(11,'referee:1','3a5617fbce1b8423','win',4,'[{"type":"won","worm":"blue","by_decision":true}]',1.79890675993651819229e+09,NULL,387511261);
INSERT INTO "log" VALUES(12,'referee:1','0b2f1031177188ae','start',5,'[{"type":"table_set","race":{"type":"started","settings":{"format":"board","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{},"yellow":{}},"blocked":["3","4"]},"worms":{"red":[[0.0,-1.0],[-1.0,-1.0],[-2.0,-1.0],[-3.0,-1.0],[-4.0,-1.0],[-5.0,-1.0],[-6.0,-1.0]],"yellow":[[0.0,1.0],[-1.0,1.0],[-2.0,1.0],[-3.0,1.0],[-4.0,1.0],[-5.0,1.0],[-6.0,1.0]]},"posts":[[24.5,-2.5],[24.5,2.5]],"bots":{},"seed":2388085504187641652}]',1.79890675994032120705e+09,NULL,1734294379);
INSERT INTO "log" VALUES(13,'referee:1','c946bc8dc8cde326','win',5,'[{"type":"won","worm":"yellow","by_decision":true}]',1798906759.94218,NULL,3127266207);
INSERT INTO "log" VALUES(14,'referee:1','5aaaf1fbc750d23d','rematch',6,'[{"type":"table_set","race":{"type":"started","settings":{"format":"board","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{},"yellow":{}},"blocked":["3","4"]},"worms":{"red":[[0.0,-1.0],[-1.0,-1.0],[-2.0,-1.0],[-3.0,-1.0],[-4.0,-1.0],[-5.0,-1.0],[-6.0,-1.0]],"yellow":[[0.0,1.0],[-1.0,1.0],[-2.0,1.0],[-3.0,1.0],[-4.0,1.0],[-5.0,1.0],[-6.0,1.0]]},"posts":[[24.5,-2.5],[24.5,2.5]],"bots":{},"seed":4715676943270851834}]',1.79890675994591450691e+09,NULL,73130218);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":null,"room_width_m":null,"minutes":null,"head_count":null,"courses":1,"signup_open":false,"countdown":0,"guessing":true,"cards_only":false,"assistants":false,"listed_assistants":0,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":""}',811708536);
CREATE TABLE "people" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "people" VALUES(1,'{"name":"Ben Roth","span_cm":null,"height_cm":null,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""}',2534063427);
INSERT INTO "people" VALUES(2,'{"name":"Spare Sam","span_cm":null,"height_cm":null,"kind":null,"group":"","team":"","class":"","called":"","age":null,"origin":""}',3880968446);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(1,'{"game":"wuermeln","setup":{"format":"board","worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"}]},"teams":{"red":1,"yellow":2,"blue":3},"track":1,"competition":1,"number":1,"listed_assistants":2,"started":1798906759.9111137,"ended":1798906759.914809,"winner":"red","raced":{"1":{},"2":{},"3":{}}}',3563073121);
INSERT INTO "races" VALUES(2,'{"game":"wuermeln","setup":{"format":"board","worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue","bot":true}]},"teams":{"red":3,"yellow":1,"blue":4},"track":1,"competition":1,"number":2,"listed_assistants":2,"started":1798906759.9197705,"ended":1798906759.9227023,"winner":"red","raced":{"3":{},"1":{},"4":{}}}',167776975);
INSERT INTO "races" VALUES(3,'{"game":"wurm_drin","setup":{"players":4},"teams":{"gritty":3,"toni":1,"rudy":5,"silver":6},"track":1,"competition":2,"number":1,"listed_assistants":2,"started":1798906759.9267476}',1041313994);
INSERT INTO "races" VALUES(4,'{"game":"wuermeln","setup":{"format":"table","worms":[{"colour":"red"},{"colour":"blue"}]},"teams":{"red":7,"blue":8},"track":1,"competition":3,"number":1,"listed_assistants":2,"started":1798906759.9343934,"ended":1798906759.9365182,"winner":"blue","ground":{"red":0,"blue":0},"raced":{"7":{},"8":{}}}',3410568533);
INSERT INTO "races" VALUES(5,'{"game":"wuermeln","setup":{"format":"board","worms":[{"colour":"red"},{"colour":"yellow"}]},"teams":{"red":1,"yellow":2},"track":1,"competition":1,"number":3,"listed_assistants":2,"started":1798906759.9403212,"ended":1798906759.94218,"winner":"yellow","raced":{"1":{},"2":{}}}',1495906114);
INSERT INTO "races" VALUES(6,'{"game":"wuermeln","setup":{"format":"board","worms":[{"colour":"red"},{"colour":"yellow"}]},"teams":{"red":1,"yellow":2},"track":1,"competition":1,"number":4,"listed_assistants":2,"started":1798906759.9459145}',4285785622);
CREATE TABLE "removed" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
CREATE TABLE "signups" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"red","places":{},"setter":null,"name":"Anna Weber","schedule":null,"number":null,"club":"","away":false,"bot":false}',2575054691);
INSERT INTO "teams" VALUES(2,'{"colour":"yellow","places":{},"setter":null,"name":"Ben Roth","schedule":null,"number":null,"club":"","away":false,"bot":false}',1413573614);
INSERT INTO "teams" VALUES(3,'{"colour":"gritty","places":{},"setter":null,"name":"Cem","schedule":null,"number":null,"club":"","away":false,"bot":false}',421031947);
INSERT INTO "teams" VALUES(4,'{"colour":"blue","places":{},"setter":null,"name":"","schedule":null,"number":null,"club":"","away":false,"bot":true}',187567905);
INSERT INTO "teams" VALUES(5,'{"colour":"rudy","places":{},"setter":null,"name":"Dora","schedule":null,"number":null,"club":"","away":false,"bot":false}',2620739194);
INSERT INTO "teams" VALUES(6,'{"colour":"silver","places":{},"setter":null,"name":"","schedule":null,"number":null,"club":"","away":false,"bot":false}',877640699);
INSERT INTO "teams" VALUES(7,'{"colour":"red","places":{},"setter":null,"name":"Cem","schedule":null,"number":null,"club":"","away":false,"bot":false}',2875687638);
INSERT INTO "teams" VALUES(8,'{"colour":"blue","places":{},"setter":null,"name":"Cem","schedule":null,"number":null,"club":"","away":false,"bot":false}',58268325);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":6,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}',4024105312);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',14);
COMMIT;
