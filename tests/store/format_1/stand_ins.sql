-- Saved by release 1.0.0. Its keys were made for this file alone. Never edit it.
-- In race 1 of a series people arrived, left, stood in and were voted in. Race 2 has an arrival of its own.
-- shown: {"races":{"1":{"winner":"red","phase":"finished","turn":2,"step":"4.4","pad":[{"turn":1,"bids":{"red":"6","yellow":"7"},"moved":{"red":6,"yellow":7},"blocked":["3","4"]}],"names":{"red":{"1":"Maria","2":"Tom","3":"Nadia","4":"Jonas","6":"Quentin","5":"Mei"},"yellow":{"3":"Luca","4":"Zoë","5":"Felix","1":"Omar"}},"lines":{"red":[6,1,2,3,4],"yellow":[4,5,3]}},"2":{"winner":null,"phase":"bidding","turn":1,"step":"14.1","pad":[],"names":{"red":{"1":"Maria","2":"Tom","3":"Nadia","4":"Jonas","6":"Quentin","5":"Mei"},"yellow":{"3":"Luca","4":"Zoë","5":"Felix","6":"Wanda","1":"Omar"}},"lines":{"red":[1,2,3,4,6],"yellow":[3,4,5,6]},"sealed":{"red":"6"}}},"people":{"1":"Maria","2":"Tom","3":"Aylin","4":"Jonas","5":"Mei","6":"Omar","7":"Greta","8":"Luca","9":"Zoë","10":"Felix","11":"Nadia","12":"Quentin","13":"Wanda"}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 06:30:39.682918+00:00');
CREATE TABLE "fixtures" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "fixtures" VALUES(1,'{"stage":"series","round":1,"number":1,"teams":[1,2],"winners_of":[],"race":1}',3686754192);
INSERT INTO "fixtures" VALUES(2,'{"stage":"series","round":1,"number":2,"teams":[1,2],"winners_of":[],"race":2}',934489038);
INSERT INTO "fixtures" VALUES(3,'{"stage":"series","round":1,"number":3,"teams":[1,2],"winners_of":[],"race":null}',4065951975);
CREATE TABLE "keys" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "keys" VALUES('LjfVWuM7kvHf61n0nTmrIL','{"role":"referee","number":1}',3811592352);
INSERT INTO "keys" VALUES('2e4UMKGb6ZtNPaKrmVwCfj','{"role":"referee","number":2}',4185244735);
INSERT INTO "keys" VALUES('euHWS9XQPHYzBX3XzwaSiw','{"role":"watch","number":1}',1091812354);
INSERT INTO "keys" VALUES('VJRpa9rzO1aYnmfpHedylS','{"role":"watch","number":2}',1803381482);
INSERT INTO "keys" VALUES('MNgqA3GmQCTRm4x4E978Pl','{"role":"signup","number":1}',1003265217);
INSERT INTO "keys" VALUES('caHNwdkucWmya8VzZdzsOF','{"role":"team","number":1}',2261275365);
INSERT INTO "keys" VALUES('u9VFzA1sCYZoqAbFuE4WEB','{"role":"team","number":2}',1516461313);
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
INSERT INTO "log" VALUES(1,'referee:1','226cf5296d1aec4b','add_people',NULL,NULL,1798862519.0,1277623858);
INSERT INTO "log" VALUES(2,'referee:1','04e84171047664dd','form_teams',NULL,NULL,1798862526.0,3217621108);
INSERT INTO "log" VALUES(3,'referee:1','75eb548dc183b94a','series',NULL,NULL,1798862533.0,1548899319);
INSERT INTO "log" VALUES(4,'referee:1','5e40abea60400285','start_fixture',1,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5}},"blocked":["3","4"]}]',1798862540.0,958689794);
INSERT INTO "log" VALUES(5,'referee:1','f32d22994ea77e46','arrive',1,'[{"type":"regrouped","change":"arrive","worm":"red","after":{"line":[1,2,3,4,6],"holder":5,"setter":5,"last_hat":6,"stand_ins":{"6":12}}}]',1798862547.0,374964414);
INSERT INTO "log" VALUES(6,'referee:1','e1023456ff31a220','leave',1,'[{"type":"regrouped","change":"leave","worm":"yellow","after":{"line":[1,3,4],"holder":5,"setter":5,"last_hat":5}}]',1798862554.0,3818420587);
INSERT INTO "log" VALUES(7,'referee:1','002ba6bb4ea234a2','bid',1,'[{"type":"bid_placed","worm":"red","face":"6","card":true}]',1798862561.0,64546424);
INSERT INTO "log" VALUES(8,'referee:1','f6a1a2c1fb81e2f9','bid',1,'[{"type":"bid_placed","worm":"yellow","face":"7","card":true}]',1798862568.0,3019858207);
INSERT INTO "log" VALUES(9,'referee:1','e8dda96a81f52f22','reveal',1,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"6","yellow":"7"},"blocked":["3","4"],"moves":[{"worm":"red","number":6,"moved":6,"head":6},{"worm":"yellow","number":7,"moved":7,"head":4}]}}]',1798862575.0,2672358146);
INSERT INTO "log" VALUES(10,'referee:1','3355d3265169a201','next_turn',1,'[{"type":"turn_opened","turn":2,"worms":{"red":{"line":[6,1,2,3,4],"holder":5,"setter":5,"segments":6,"last_hat":6,"stand_ins":{"6":12}},"yellow":{"line":[4,1,3],"holder":5,"setter":5,"barred":["7"],"segments":7,"last_hat":5}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798862582.0,1552962996);
INSERT INTO "log" VALUES(11,'referee:1','d4ea5605f7c9b34e','substitute',1,'[{"type":"regrouped","change":"substitute","worm":"red","after":{"line":[6,1,2,3,4],"holder":5,"setter":5,"segments":6,"last_hat":6,"stand_ins":{"6":12,"3":11}}}]',1798862589.0,1772104615);
INSERT INTO "log" VALUES(12,'referee:1','2f82753f2c77b2e5','show_of_hands',1,'[{"type":"regrouped","change":"swap","worm":"yellow","after":{"line":[4,5,3],"holder":1,"setter":1,"barred":["7"],"segments":7,"last_hat":5}}]',1798862596.0,1641281778);
INSERT INTO "log" VALUES(13,'referee:1','775a2b9f944120de','win',1,'[{"type":"won","worm":"red","by_decision":true}]',1798862603.0,956911878);
INSERT INTO "log" VALUES(14,'referee:1','5f6e19a7176b5a26','start_fixture',2,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3,4,6],"holder":5,"setter":5,"last_hat":6,"stand_ins":{"6":12,"3":11}},"yellow":{"line":[3,4,5],"holder":1,"setter":1,"last_hat":5}},"blocked":["3","4"]}]',1798862610.0,880930747);
INSERT INTO "log" VALUES(15,'referee:1','f1490f5e1460dffd','arrive',2,'[{"type":"regrouped","change":"arrive","worm":"yellow","after":{"line":[3,4,5,6],"holder":1,"setter":1,"last_hat":6,"stand_ins":{"6":13}}}]',1798862617.0,258118933);
INSERT INTO "log" VALUES(16,'team:1','749130bd8538879c','bid',2,'[{"type":"bid_placed","worm":"red","face":"6"}]',1798862624.0,1816474519);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":null,"signup_open":false,"countdown":0,"assistants":false,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":"","last_person":13}',2410545662);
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
INSERT INTO "people" VALUES(7,'{"name":"Greta","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1571646973);
INSERT INTO "people" VALUES(8,'{"name":"Luca","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3370979529);
INSERT INTO "people" VALUES(9,'{"name":"Zoë","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2219215206);
INSERT INTO "people" VALUES(10,'{"name":"Felix","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3598818818);
INSERT INTO "people" VALUES(11,'{"name":"Nadia","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3339432951);
INSERT INTO "people" VALUES(12,'{"name":"Quentin","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1471804612);
INSERT INTO "people" VALUES(13,'{"name":"Wanda","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3370851536);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(1,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":2},"track":1,"billing":["series",1],"winner":"red"}',520849794);
INSERT INTO "races" VALUES(2,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":2},"track":1,"billing":["series",2],"winner":null}',1882220840);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"red","crew":{"hats":[1,2,3,4],"setter":5,"stand_ins":{}},"name":"","people":{"1":1,"2":2,"3":3,"4":4,"5":5},"race":2}',2035868900);
INSERT INTO "teams" VALUES(2,'{"colour":"yellow","crew":{"hats":[1,2,3,4],"setter":5,"stand_ins":{}},"name":"","people":{"1":6,"2":7,"3":8,"4":9,"5":10},"race":2}',2263260256);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":2,"practice":null,"screen":"race","course":{"length_m":23.8,"team_m":6.8,"floor_m":32.6,"hold":"hands","paces":32,"segment_m":1.7,"shortened":false,"fits":true}}',4111256884);
INSERT INTO "tracks" VALUES(2,'{"race":null,"practice":null,"screen":"race","course":{"length_m":23.8,"team_m":6.8,"floor_m":32.6,"hold":"hands","paces":32,"segment_m":1.7,"shortened":false,"fits":true}}',2971766144);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',16);
COMMIT;
