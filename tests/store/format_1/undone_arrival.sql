-- Saved by release 1.0.0. Its keys were made for this file alone. Never edit it.
-- One arrival was undone, and another was made in a practice that is over.
-- shown: {"races":{"1":{"winner":null,"phase":"bidding","turn":1,"step":"6.2","pad":[],"names":{"red":{"1":"Maria","2":"Tom","3":"Aylin"},"yellow":{"1":"Jonas","2":"Mei","3":"Omar"}},"lines":{"red":[1,2,3],"yellow":[1,2,3]},"sealed":{"red":"6"}}},"people":{"1":"Maria","2":"Tom","3":"Aylin","4":"Jonas","5":"Mei","6":"Omar","7":"Quentin","8":"Wanda"}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 06:30:39.793518+00:00');
CREATE TABLE "fixtures" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "fixtures" VALUES(1,'{"stage":"series","round":1,"number":1,"teams":[1,2],"winners_of":[],"race":1}',3686754192);
CREATE TABLE "keys" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "keys" VALUES('kCqlyZxmiNs43salMtk0Op','{"role":"referee","number":1}',3026179097);
INSERT INTO "keys" VALUES('xUCuKVlr1gBLo4B9s5cS7P','{"role":"referee","number":2}',1312944356);
INSERT INTO "keys" VALUES('sHzacWC64BmipY3SgnaHbI','{"role":"watch","number":1}',240736229);
INSERT INTO "keys" VALUES('A5aL6qU2oEJNQV41T7zsP2','{"role":"watch","number":2}',3077222906);
INSERT INTO "keys" VALUES('1OtoiBNocqfnaaX4WUNLkz','{"role":"signup","number":1}',2099625596);
INSERT INTO "keys" VALUES('thcFReDnBLbOLHhtGK25eu','{"role":"team","number":1}',1858171772);
INSERT INTO "keys" VALUES('k4eMgmbZIoi5j9aUxSK9lI','{"role":"team","number":2}',3602771961);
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
INSERT INTO "log" VALUES(1,'referee:1','645fb9a09f757393','add_people',NULL,NULL,1798862631.0,954985034);
INSERT INTO "log" VALUES(2,'referee:1','2e3cf5c96f220e61','form_teams',NULL,NULL,1798862638.0,433475019);
INSERT INTO "log" VALUES(3,'referee:1','752d8858e11053c4','practise',-3,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798862645.0,3941343960);
INSERT INTO "log" VALUES(4,'referee:1','206e9a3cc9dfa1ec','arrive',-3,'[{"type":"regrouped","change":"arrive","worm":"red","after":{"line":[1,2,3,4],"holder":1,"last_hat":4,"stand_ins":{"4":7}}}]',1798862652.0,1102811282);
INSERT INTO "log" VALUES(5,'referee:1','26cadb31810b7bb2','end_practice',NULL,NULL,1798862659.0,2870723603);
INSERT INTO "log" VALUES(6,'referee:1','107d91cc4be20b90','start_fixture',1,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798862666.0,4085734501);
INSERT INTO "log" VALUES(7,'referee:1','90256b7deb6b6068','arrive',1,'[{"type":"regrouped","change":"arrive","worm":"red","after":{"line":[1,2,3,4],"holder":1,"last_hat":4,"stand_ins":{"4":8}}}]',1798862673.0,2583819503);
INSERT INTO "log" VALUES(8,'referee:1','0dd404fb3bd7379b','undo',1,'[{"type":"undone","serials":[],"closed":[],"votes":{"red":{}},"foreseen":{}}]',1798862680.0,515591764);
INSERT INTO "log" VALUES(9,'team:1','83c4c08fa781274d','bid',1,'[{"type":"bid_placed","worm":"red","face":"6"}]',1798862687.0,2395074743);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":null,"signup_open":false,"countdown":0,"assistants":false,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":"","last_person":8}',2220074585);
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
INSERT INTO "people" VALUES(7,'{"name":"Quentin","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3706272404);
INSERT INTO "people" VALUES(8,'{"name":"Wanda","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2530096934);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(1,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":2},"track":1,"billing":["series",1],"winner":null}',3798527131);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":1,"2":2,"3":3},"race":1}',1619409157);
INSERT INTO "teams" VALUES(2,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":4,"2":5,"3":6},"race":1}',4292145524);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":1,"practice":null,"screen":"race","course":{"length_m":17.8,"team_m":5.1,"floor_m":24.9,"hold":"hands","paces":24,"segment_m":1.7,"shortened":false,"fits":true}}',639170904);
INSERT INTO "tracks" VALUES(2,'{"race":null,"practice":null,"screen":"race","course":{"length_m":17.8,"team_m":5.1,"floor_m":24.9,"hold":"hands","paces":24,"segment_m":1.7,"shortened":false,"fits":true}}',1484678504);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',9);
COMMIT;
