-- Saved by release 1.0.0. Its keys were made for this file alone. Never edit it.
-- Three table games and a game of Da ist der Wurm drin were played, and then teams were planned and raced.
-- shown: {"races":{"1":{"winner":"red","phase":"finished","turn":1,"step":"1.2","pad":[],"names":{},"lines":{"red":[],"yellow":[],"blue":[],"green":[],"purple":[]}},"2":{"winner":"blue","phase":"finished","turn":1,"step":"3.2","pad":[],"names":{},"lines":{"red":[],"yellow":[],"blue":[],"green":[],"purple":[]}},"3":{"winner":"green","phase":"finished","turn":1,"step":"5.2","pad":[],"names":{},"lines":{"red":[],"yellow":[],"blue":[],"green":[],"purple":[]}},"4":{"winner":"toni","phase":"finished","turn":13,"step":"7.29","lengths":{"gritty":44,"toni":47},"names":{}},"5":{"winner":null,"phase":"bidding","turn":1,"step":"38.1","pad":[],"names":{"red":{"1":"Maria","2":"Tom","3":"Aylin"},"yellow":{"1":"Jonas","2":"Mei","3":"Omar"}},"lines":{"red":[1,2,3],"yellow":[1,2,3]},"sealed":{"red":"6"}}},"people":{"1":"Maria","2":"Tom","3":"Aylin","4":"Jonas","5":"Mei","6":"Omar"}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 06:30:40.623655+00:00');
CREATE TABLE "fixtures" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "fixtures" VALUES(1,'{"stage":"series","round":1,"number":1,"teams":[13,14],"winners_of":[],"race":5}',2039697537);
CREATE TABLE "keys" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "keys" VALUES('UjmbqhDnydv5Sf7Z4MdctS','{"role":"referee","number":1}',2080576523);
INSERT INTO "keys" VALUES('EYpUtqT1L5gHHuh5nqGKC4','{"role":"referee","number":2}',2751893842);
INSERT INTO "keys" VALUES('rcIrmTWvp4i0jnLBrXtMJn','{"role":"watch","number":1}',2220005503);
INSERT INTO "keys" VALUES('ypEpnrbrUURQtsEaWYyNKI','{"role":"watch","number":2}',3894835362);
INSERT INTO "keys" VALUES('kBnvfx95v8uNkPp6I3x44u','{"role":"signup","number":1}',1771534930);
INSERT INTO "keys" VALUES('HT7Pohfqk5hWGGW0SaKOE8','{"role":"team","number":1}',3992194639);
INSERT INTO "keys" VALUES('iVyuQVzm3mZSF0XAZ5Vy9q','{"role":"team","number":2}',1151577162);
INSERT INTO "keys" VALUES('MgXlROMbWxMaP0rBaSedtN','{"role":"team","number":3}',2213236361);
INSERT INTO "keys" VALUES('QiQ9vrt4I45jXkBORCw8Pj','{"role":"team","number":4}',698802602);
INSERT INTO "keys" VALUES('ZhSIYkpDPhpPRvrD77x1T4','{"role":"team","number":5}',3701983968);
INSERT INTO "keys" VALUES('YwOFfvKOrH1x8Ia2JMiVCr','{"role":"team","number":6}',2888160732);
INSERT INTO "keys" VALUES('YvMQZ9V1b9GyZprCjqkM9y','{"role":"team","number":7}',2347300935);
INSERT INTO "keys" VALUES('IYRardFBpnrserTrfdEGdj','{"role":"team","number":8}',780420024);
INSERT INTO "keys" VALUES('rZPZwtb5pNOLT2ahIUrgKI','{"role":"team","number":9}',1557301021);
INSERT INTO "keys" VALUES('TPy86RdLWyhVth4mplic9P','{"role":"team","number":10}',371506238);
INSERT INTO "keys" VALUES('aeGRlN2JjcQxxov0eihwhj','{"role":"team","number":11}',3869954987);
INSERT INTO "keys" VALUES('9ir2VFs4yopxV4Kvr9zyAY','{"role":"team","number":12}',1774245035);
INSERT INTO "keys" VALUES('31liWNSqAEXezn9f4F0Oc3','{"role":"team","number":13}',3033117414);
INSERT INTO "keys" VALUES('k5roEmfglQV5AqUxmL2gsg','{"role":"team","number":14}',625438650);
CREATE TABLE log (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            sender TEXT NOT NULL,
            id TEXT NOT NULL,
            type TEXT NOT NULL,
            race INTEGER,
            events TEXT,
            at REAL NOT NULL,
            crc INTEGER NOT NULL,
            UNIQUE (sender, id)
        );
INSERT INTO "log" VALUES(1,'referee:1','077456f3f7bb5ad2','start',1,'[{"type":"started","settings":{"format":"table","assistants":false,"extra_dice":"none","dice_count":0,"real_dice":false,"fixed":[],"seats":[["red"],["yellow"],["blue"],["green"],["purple"]]},"worms":{"red":{},"yellow":{},"blue":{},"green":{},"purple":{}},"blocked":[]}]',1798863310.0,1918769978);
INSERT INTO "log" VALUES(2,'referee:1','702c741f916a8a57','win',1,'[{"type":"won","worm":"red","by_decision":true}]',1798863317.0,2178091555);
INSERT INTO "log" VALUES(3,'referee:1','846eec87a3f2f9dd','rematch',2,'[{"type":"started","settings":{"format":"table","assistants":false,"extra_dice":"none","dice_count":0,"real_dice":false,"fixed":[],"seats":[["red"],["yellow"],["blue"],["green"],["purple"]]},"worms":{"red":{},"yellow":{},"blue":{},"green":{},"purple":{}},"blocked":[]}]',1798863324.0,1026425463);
INSERT INTO "log" VALUES(4,'referee:1','f2972be81b31403a','win',2,'[{"type":"won","worm":"blue","by_decision":true}]',1798863331.0,4210066656);
INSERT INTO "log" VALUES(5,'referee:1','e62a71d1500aec42','start',3,'[{"type":"started","settings":{"format":"table","assistants":false,"extra_dice":"none","dice_count":0,"real_dice":false,"fixed":[],"seats":[["red"],["yellow"],["blue"],["green"],["purple"]]},"worms":{"red":{},"yellow":{},"blue":{},"green":{},"purple":{}},"blocked":[]}]',1798863338.0,2406569985);
INSERT INTO "log" VALUES(6,'referee:1','0f4c79d1a255584f','win',3,'[{"type":"won","worm":"green","by_decision":true}]',1798863345.0,2899662360);
INSERT INTO "log" VALUES(7,'referee:1','9641e929f6893cf6','start',4,'[{"type":"started","setup":{"players":2,"long":false,"dice":"app","marks":{"daisy":18,"strawberry":34,"compost":47,"edge":52}}}]',1798863352.0,1060024083);
INSERT INTO "log" VALUES(8,'referee:1','bc9b7573449e87e6','roll',4,'[{"type":"rolled","worm":"gritty","colour":"yellow"},{"type":"pushed","worm":"gritty","colour":"yellow","cm":4},{"type":"turn_ended"}]',1798863359.0,428733615);
INSERT INTO "log" VALUES(9,'referee:1','f7727f76857dd877','roll',4,'[{"type":"rolled","worm":"toni","colour":"yellow"},{"type":"pushed","worm":"toni","colour":"yellow","cm":4},{"type":"turn_ended"}]',1798863366.0,3092981734);
INSERT INTO "log" VALUES(10,'referee:1','408f0396ba3f59eb','roll',4,'[{"type":"rolled","worm":"gritty","colour":"blue"},{"type":"pushed","worm":"gritty","colour":"blue","cm":1},{"type":"turn_ended"}]',1798863373.0,941122414);
INSERT INTO "log" VALUES(11,'referee:1','6d81524dc9054f13','undo',4,'[{"type":"undone","fallen":{"1":"yellow","2":"yellow","3":"blue"}}]',1798863380.0,2395079022);
INSERT INTO "log" VALUES(12,'referee:1','6b74397987d09048','roll',4,'[{"type":"rolled","worm":"gritty","colour":"blue"},{"type":"pushed","worm":"gritty","colour":"blue","cm":1},{"type":"turn_ended"}]',1798863387.0,581288801);
INSERT INTO "log" VALUES(13,'referee:1','b27e6b596821dcff','roll',4,'[{"type":"rolled","worm":"toni","colour":"purple"},{"type":"pushed","worm":"toni","colour":"purple","cm":3},{"type":"turn_ended"}]',1798863394.0,3748338940);
INSERT INTO "log" VALUES(14,'referee:1','a52d66dcce467a83','roll',4,'[{"type":"rolled","worm":"gritty","colour":"green"},{"type":"pushed","worm":"gritty","colour":"green","cm":5},{"type":"turn_ended"}]',1798863401.0,2413558621);
INSERT INTO "log" VALUES(15,'referee:1','1c3f65f86c3cd6b8','roll',4,'[{"type":"rolled","worm":"toni","colour":"yellow"},{"type":"pushed","worm":"toni","colour":"yellow","cm":4},{"type":"turn_ended"}]',1798863408.0,3959042171);
INSERT INTO "log" VALUES(16,'referee:1','39e70bf4a2a5eaec','roll',4,'[{"type":"rolled","worm":"gritty","colour":"yellow"},{"type":"pushed","worm":"gritty","colour":"yellow","cm":4},{"type":"turn_ended"}]',1798863415.0,115720098);
INSERT INTO "log" VALUES(17,'referee:1','ef4abdbeedbb7098','roll',4,'[{"type":"rolled","worm":"toni","colour":"purple"},{"type":"pushed","worm":"toni","colour":"purple","cm":3},{"type":"turn_ended"}]',1798863422.0,542770094);
INSERT INTO "log" VALUES(18,'referee:1','06c04d54fa253a8c','roll',4,'[{"type":"rolled","worm":"gritty","colour":"yellow"},{"type":"pushed","worm":"gritty","colour":"yellow","cm":4},{"type":"decided","token":"daisy","first":"gritty","right":[],"cm":3},{"type":"peeked","worm":"gritty","mark":"daisy"},{"type":"turn_ended"}]',1798863429.0,2844984563);
INSERT INTO "log" VALUES(19,'referee:1','eb176551ff61b4cc','roll',4,'[{"type":"rolled","worm":"toni","colour":"purple"},{"type":"pushed","worm":"toni","colour":"purple","cm":3},{"type":"turn_ended"}]',1798863436.0,3571342103);
INSERT INTO "log" VALUES(20,'referee:1','8ca5dff8e6bd87e7','roll',4,'[{"type":"rolled","worm":"gritty","colour":"green"},{"type":"pushed","worm":"gritty","colour":"green","cm":5},{"type":"turn_ended"}]',1798863443.0,137895154);
INSERT INTO "log" VALUES(21,'referee:1','e0ef38a19f522914','roll',4,'[{"type":"rolled","worm":"toni","colour":"orange"},{"type":"pushed","worm":"toni","colour":"orange","cm":2},{"type":"peeked","worm":"toni","mark":"daisy"},{"type":"turn_ended"}]',1798863450.0,2623252220);
INSERT INTO "log" VALUES(22,'referee:1','b83d2806d5a87b09','roll',4,'[{"type":"rolled","worm":"gritty","colour":"green"},{"type":"pushed","worm":"gritty","colour":"green","cm":5},{"type":"turn_ended"}]',1798863457.0,584270127);
INSERT INTO "log" VALUES(23,'referee:1','da08dfa9b9c0bd81','roll',4,'[{"type":"rolled","worm":"toni","colour":"orange"},{"type":"pushed","worm":"toni","colour":"orange","cm":2},{"type":"turn_ended"}]',1798863464.0,3118778806);
INSERT INTO "log" VALUES(24,'referee:1','e76f61419cdd82d5','roll',4,'[{"type":"rolled","worm":"gritty","colour":"purple"},{"type":"pushed","worm":"gritty","colour":"purple","cm":3},{"type":"turn_ended"}]',1798863471.0,1026979780);
INSERT INTO "log" VALUES(25,'referee:1','eeab80fddbe1ca98','roll',4,'[{"type":"rolled","worm":"toni","colour":"orange"},{"type":"pushed","worm":"toni","colour":"orange","cm":2},{"type":"turn_ended"}]',1798863478.0,1721774358);
INSERT INTO "log" VALUES(26,'referee:1','d717ba2ea212e28a','roll',4,'[{"type":"rolled","worm":"gritty","colour":"blue"},{"type":"pushed","worm":"gritty","colour":"blue","cm":1},{"type":"turn_ended"}]',1798863485.0,753702756);
INSERT INTO "log" VALUES(27,'referee:1','04291e1761cfc22a','roll',4,'[{"type":"rolled","worm":"toni","colour":"green"},{"type":"pushed","worm":"toni","colour":"green","cm":5},{"type":"turn_ended"}]',1798863492.0,3792735360);
INSERT INTO "log" VALUES(28,'referee:1','3b2343f71dcb623c','roll',4,'[{"type":"rolled","worm":"gritty","colour":"purple"},{"type":"pushed","worm":"gritty","colour":"purple","cm":3},{"type":"decided","token":"strawberry","first":"gritty","right":[],"cm":3},{"type":"peeked","worm":"gritty","mark":"strawberry"},{"type":"turn_ended"}]',1798863499.0,1813315743);
INSERT INTO "log" VALUES(29,'referee:1','abefe3563dcf91cb','roll',4,'[{"type":"rolled","worm":"toni","colour":"green"},{"type":"pushed","worm":"toni","colour":"green","cm":5},{"type":"turn_ended"}]',1798863506.0,1112840463);
INSERT INTO "log" VALUES(30,'referee:1','9a84a005060c4b0b','roll',4,'[{"type":"rolled","worm":"gritty","colour":"red"},{"type":"pushed","worm":"gritty","colour":"red","cm":6},{"type":"turn_ended"}]',1798863513.0,3194411848);
INSERT INTO "log" VALUES(31,'referee:1','f5556d39c7cb0e7c','roll',4,'[{"type":"rolled","worm":"toni","colour":"green"},{"type":"pushed","worm":"toni","colour":"green","cm":5},{"type":"peeked","worm":"toni","mark":"strawberry"},{"type":"turn_ended"}]',1798863520.0,994018151);
INSERT INTO "log" VALUES(32,'referee:1','b84cfd1cc4ec8b12','roll',4,'[{"type":"rolled","worm":"gritty","colour":"orange"},{"type":"pushed","worm":"gritty","colour":"orange","cm":2},{"type":"turn_ended"}]',1798863527.0,1707355908);
INSERT INTO "log" VALUES(33,'referee:1','b0af82e5845cf361','roll',4,'[{"type":"rolled","worm":"toni","colour":"purple"},{"type":"pushed","worm":"toni","colour":"purple","cm":3},{"type":"turn_ended"}]',1798863534.0,1324280445);
INSERT INTO "log" VALUES(34,'referee:1','2cb80e38496ab0d3','roll',4,'[{"type":"rolled","worm":"gritty","colour":"blue"},{"type":"pushed","worm":"gritty","colour":"blue","cm":1},{"type":"turn_ended"}]',1798863541.0,3310042218);
INSERT INTO "log" VALUES(35,'referee:1','41e0fd0af1bed97e','roll',4,'[{"type":"rolled","worm":"toni","colour":"red"},{"type":"pushed","worm":"toni","colour":"red","cm":6},{"type":"peeked","worm":"toni","mark":"compost"},{"type":"won","worm":"toni"}]',1798863548.0,4007198589);
INSERT INTO "log" VALUES(36,'referee:1','667639a754b74438','add_people',NULL,NULL,1798863555.0,599857366);
INSERT INTO "log" VALUES(37,'referee:1','f4d8e7f074a0f0f4','form_teams',NULL,NULL,1798863562.0,553987001);
INSERT INTO "log" VALUES(38,'referee:1','5630cd830ff14b30','start_fixture',5,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798863569.0,3975431687);
INSERT INTO "log" VALUES(39,'team:13','310531af83f75759','bid',5,'[{"type":"bid_placed","worm":"red","face":"6"}]',1798863576.0,2197255563);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":null,"signup_open":false,"countdown":0,"assistants":false,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":"","last_person":6}',449874903);
CREATE TABLE "people" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "people" VALUES(1,'{"name":"Maria","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',321761858);
INSERT INTO "people" VALUES(2,'{"name":"Tom","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2036133956);
INSERT INTO "people" VALUES(3,'{"name":"Aylin","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1351688367);
INSERT INTO "people" VALUES(4,'{"name":"Jonas","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2582990105);
INSERT INTO "people" VALUES(5,'{"name":"Mei","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3942301198);
INSERT INTO "people" VALUES(6,'{"name":"Omar","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1367128790);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(1,'{"game":"wuermeln","setup":{"format":"table"},"teams":{"red":1,"yellow":2,"blue":3,"green":4,"purple":5},"track":1,"billing":null,"winner":"red"}',2610861148);
INSERT INTO "races" VALUES(2,'{"game":"wuermeln","setup":{"format":"table"},"teams":{"red":1,"yellow":2,"blue":3,"green":4,"purple":5},"track":1,"billing":null,"winner":"blue"}',2803058215);
INSERT INTO "races" VALUES(3,'{"game":"wuermeln","setup":{"format":"table"},"teams":{"red":6,"yellow":7,"blue":8,"green":9,"purple":10},"track":1,"billing":null,"winner":"green"}',318656304);
INSERT INTO "races" VALUES(4,'{"game":"wurm_drin","setup":{"players":2},"teams":{"gritty":11,"toni":12},"track":1,"billing":null,"winner":"toni"}',251238378);
INSERT INTO "races" VALUES(5,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":13,"yellow":14},"track":1,"billing":["series",1],"winner":null}',3215163244);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"red","crew":{"hats":[],"setter":null,"stand_ins":{}},"name":"","people":{},"race":2}',3686254152);
INSERT INTO "teams" VALUES(2,'{"colour":"yellow","crew":{"hats":[],"setter":null,"stand_ins":{}},"name":"","people":{},"race":2}',868156575);
INSERT INTO "teams" VALUES(3,'{"colour":"blue","crew":{"hats":[],"setter":null,"stand_ins":{}},"name":"","people":{},"race":2}',3889031784);
INSERT INTO "teams" VALUES(4,'{"colour":"green","crew":{"hats":[],"setter":null,"stand_ins":{}},"name":"","people":{},"race":2}',222974750);
INSERT INTO "teams" VALUES(5,'{"colour":"purple","crew":{"hats":[],"setter":null,"stand_ins":{}},"name":"","people":{},"race":2}',1877046799);
INSERT INTO "teams" VALUES(6,'{"colour":"red","crew":{"hats":[],"setter":null,"stand_ins":{}},"name":"","people":{},"race":3}',1372949055);
INSERT INTO "teams" VALUES(7,'{"colour":"yellow","crew":{"hats":[],"setter":null,"stand_ins":{}},"name":"","people":{},"race":3}',1379266422);
INSERT INTO "teams" VALUES(8,'{"colour":"blue","crew":{"hats":[],"setter":null,"stand_ins":{}},"name":"","people":{},"race":3}',2706817770);
INSERT INTO "teams" VALUES(9,'{"colour":"green","crew":{"hats":[],"setter":null,"stand_ins":{}},"name":"","people":{},"race":3}',1152286467);
INSERT INTO "teams" VALUES(10,'{"colour":"purple","crew":{"hats":[],"setter":null,"stand_ins":{}},"name":"","people":{},"race":3}',3924628080);
INSERT INTO "teams" VALUES(11,'{"colour":"gritty","crew":{"hats":[],"setter":null,"stand_ins":{}},"name":"","people":{},"race":4}',3649444904);
INSERT INTO "teams" VALUES(12,'{"colour":"toni","crew":{"hats":[],"setter":null,"stand_ins":{}},"name":"","people":{},"race":4}',1224074992);
INSERT INTO "teams" VALUES(13,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":1,"2":2,"3":3},"race":5}',411573979);
INSERT INTO "teams" VALUES(14,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":4,"2":5,"3":6},"race":5}',3968859819);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":5,"practice":null,"screen":"race","course":{"length_m":17.8,"team_m":5.1,"floor_m":24.9,"hold":"hands","paces":24,"segment_m":1.7,"shortened":false,"fits":true}}',3358403223);
INSERT INTO "tracks" VALUES(2,'{"race":null,"practice":null,"screen":"race","course":{"length_m":17.8,"team_m":5.1,"floor_m":24.9,"hold":"hands","paces":24,"segment_m":1.7,"shortened":false,"fits":true}}',1484678504);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',39);
COMMIT;
